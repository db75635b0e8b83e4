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
    unsigned generation; /* of cc_tables, when the tag was read */
} cc_tag_difference;

typedef enum { CC_STATUSES = 1, CC_CLASSIFICATION = 2, CC_WHOLE_TAG = 3 } cc_tag_part;

/*
 * These three fill `change` in turn. The first two return false if anything is odd, so that only
 * Ruby's own operations will do. Only the first may call Ruby. After any such call, go back to the
 * second.
 */

/* Reads a tag's `attributes`. */
bool cc_read_tag(VALUE attributes, cc_tag_difference *change);

/* Finds the containers of `creature`, and what `part` of the tag would do to its statuses. */
bool cc_compare_statuses(VALUE creature, cc_tag_part part, cc_tag_difference *change);

/* Adds what the tag would do to its flags. */
void cc_compare_flags(cc_tag_difference *change);

/* Whether writing `change` starts a timer, and so needs the clock. */
bool cc_starts_a_timer(const cc_tag_difference *change);

/*
 * Writes `change` into its creature. Timers count from `memo`, which must have been read if there
 * are any.
 */
void cc_write_tag(const cc_tag_difference *change, const cc_memo *memo);

#endif
