/* What DragonRealms' assess rows add to a creature. */
#ifndef CC_APPLY_H
#define CC_APPLY_H

#include "support/memo.h"

/*
 * Writes the assess row `entry` into `creature`, as feed_assess or its override does, and returns
 * what that method would. `memo` supplies the time. May call Ruby.
 */
VALUE cc_feed_assess(VALUE creature, VALUE entry, cc_memo *memo);

void cc_init_assess_apply(void);

#endif
