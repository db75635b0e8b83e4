/* Whom to attack, in each game. These honour overrides, and may call Ruby. */
#ifndef CC_TARGETING_H
#define CC_TARGETING_H

#include "support/memo.h"

/*
 * Moves to the front those of the `count` `creatures` that `host`.targets would list, and returns
 * how many. One `memo` serves a whole query.
 */
long cc_keep_targets(VALUE host, VALUE *creatures, long count, cc_memo *memo);

/* Whether `creature` is muckled?. One `memo` serves a whole query. */
bool cc_is_muckled(VALUE creature, cc_memo *memo);

void cc_init_targeting(void);

#endif
