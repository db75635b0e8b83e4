/*
 * What the last assess row said of a DragonRealms creature's balance and conditions. The tests
 * honour overrides, and may call Ruby.
 */
#ifndef CC_CONDITIONS_H
#define CC_CONDITIONS_H

#include "support/overrides.h"

/* Whether the creature in `it` is off_balance?, cursed? or friendly?. */
bool cc_is_off_balance(const cc_receiver *it, VALUE unused);
bool cc_is_cursed(const cc_receiver *it, VALUE unused);
bool cc_is_friendly(const cc_receiver *it, VALUE unused);

void cc_init_conditions(void);

#endif
