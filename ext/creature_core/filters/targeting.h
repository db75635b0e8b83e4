/* Whom to attack, in each game. These honour overrides, and may call Ruby. */
#ifndef CC_TARGETING_H
#define CC_TARGETING_H

#include "support/memo.h"

/* Whether `host`.targets would list `creature`. One `memo` serves a whole query. */
bool cc_is_target(VALUE host, VALUE creature, cc_memo *memo);

/* Whether `creature` is muckled?. One `memo` serves a whole query. */
bool cc_is_muckled(VALUE creature, cc_memo *memo);

void cc_init_targeting(void);

#endif
