/*
 * What a <crtrStatus> tag would change in a creature, worked out and written with no call into
 * Ruby, so that no thread ever sees half of it.
 */
#ifndef CC_TAG_DIFFERENCE_H
#define CC_TAG_DIFFERENCE_H

#include "core/name_table.h"
#include "support/memo.h"

/* The masks are sets of rows of cc_tables. The containers are the ones whose types were checked. */
typedef struct {
    VALUE list;
    VALUE timers;
    VALUE flags;
    VALUE health; /* the attributes' text, or nil */
    VALUE max_health;
    cc_mask active;
    cc_mask changing;
} cc_tag_difference;

typedef enum { CC_STATUSES = 1, CC_CLASSIFICATION = 2, CC_WHOLE_TAG = 3 } cc_tag_part;

/*
 * Fills `change` with what `part` of a tag with those `attributes` would do to `creature`. Returns
 * false if anything is odd, so that only Ruby's own operations will do. May call Ruby, but not once
 * it has begun to compare.
 */
bool cc_compare_tag(VALUE creature, VALUE attributes, cc_tag_part part, cc_tag_difference *change);

/* Whether writing `change` starts a timer, and so needs the clock. */
bool cc_starts_a_timer(const cc_tag_difference *change);

/*
 * Writes `change` into its creature. Timers count from `memo`, which must have been read if there
 * are any.
 */
void cc_write_tag(const cc_tag_difference *change, const cc_memo *memo);

#endif
