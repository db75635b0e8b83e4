/* Dropping old creatures: at first by age, and later by last sighting. Both may call Ruby. */
#ifndef CC_EVICTION_H
#define CC_EVICTION_H

#include "support/memo.h"

/* The roster that the last clear_room replaced, whose creatures are spared. */
#define CC_PREVIOUS_ROSTER rb_intern("@previous_room_ids")

/*
 * Drops creatures from `host`, which is full, until it can take one more. Returns false if it is
 * still full. `memo` supplies the time.
 */
bool cc_make_room(VALUE host, cc_memo *memo);

/* Calls housekeep on `host`, or does the same itself. `memo` supplies the time. */
void cc_housekeep(VALUE host, cc_memo *memo);

void cc_init_eviction(void);

#endif
