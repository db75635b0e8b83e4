/* Whom to attack, in each game. The cc_ functions honour overrides. */
#ifndef CC_TARGETING_H
#define CC_TARGETING_H

#include "clock.h"

/* Whether `targets` lists the creature: it is hostile, and valid_target?. */
bool cc_is_target(VALUE creature, cc_once *once);

bool cc_is_muckled(VALUE creature, cc_once *once);

void cc_init_targeting(void);

#endif
