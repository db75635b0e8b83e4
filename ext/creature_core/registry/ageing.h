/* Which of a registry's creatures are the oldest. Every function here may call Ruby. */
#ifndef CC_AGEING_H
#define CC_AGEING_H

#include "support/clock.h"

typedef enum { CC_BY_CREATION, CC_BY_SIGHTING } cc_age_rule;

/* A creature's created_at or last_seen_at, honouring an override. */
VALUE cc_timestamp(VALUE creature, cc_age_rule rule);

/* Gives the earliest timestamp among an Array of creatures that only the caller holds, and returns
 * the first position that has it. -1 if the Array is empty, or if Ruby must read or compare one. */
long cc_find_oldest(VALUE creatures, cc_age_rule rule, struct timespec *oldest);

#endif
