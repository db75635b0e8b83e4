/*
 * Where a DragonRealms creature is, by the latest assess of this visit to the room. The tests
 * honour overrides, and may call Ruby.
 */
#ifndef CC_POSITIONS_H
#define CC_POSITIONS_H

#include "support/overrides.h"

/* Whether the creature in `it` is at `range`, a Symbol, from the player. */
bool cc_is_at_range(const cc_receiver *it, VALUE range);

/* Whether it is in `position`, a String such as "behind", to the player. */
bool cc_is_placed(const cc_receiver *it, VALUE position);

/* Whether it has a row. */
bool cc_is_assessed(const cc_receiver *it, VALUE unused);

/* A row has been applied to `creature`. No call into Ruby. */
void cc_note_assess_row(VALUE creature);

void cc_init_positions(void);

#endif
