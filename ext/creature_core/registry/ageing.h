/* Which of a registry's creatures are the oldest. Every function here may call Ruby. */
#ifndef CC_AGEING_H
#define CC_AGEING_H

#include "support/clock.h"

typedef enum { CC_BY_CREATION, CC_BY_SIGHTING } cc_age_rule;

/*
 * Returns the created_at or the last_seen_at of `creature`, as `rule` says, honouring an override.
 */
VALUE cc_timestamp(VALUE creature, cc_age_rule rule);

typedef struct {
    VALUE creatures; /* an Array that only the caller holds, in the registry's order */
    cc_age_rule rule;
    bool (*is_spared)(long position, const void *context); /* or NULL, to spare none */
    const void *context;
    struct timespec oldest; /* the result's timestamp */
} cc_age_search;

enum { CC_NONE_FOUND = -1, CC_ONLY_RUBY_CAN_TELL = -2 };

/*
 * Returns the position of the first creature in `search` with the earliest timestamp, or one of the
 * two values above.
 */
long cc_find_oldest(cc_age_search *search);

/* Tells the next search that the creatures after `position` have moved up. No call into Ruby. */
void cc_note_eviction(long position);

void cc_init_ageing(void);

#endif
