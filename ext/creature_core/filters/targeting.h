/* Whom to attack, in each game. These honour overrides, and may call Ruby. */
#ifndef CC_TARGETING_H
#define CC_TARGETING_H

#include "support/memo.h"

/* Whether the host's `targets` lists the creature. */
bool cc_is_target(VALUE host, VALUE creature, cc_memo *memo);

/* muckled? */
bool cc_is_muckled(VALUE creature, cc_memo *memo);

void cc_init_targeting(void);

#endif
