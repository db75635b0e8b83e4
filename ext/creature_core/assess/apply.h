/* What DragonRealms' assess rows add to a creature. */
#ifndef CC_APPLY_H
#define CC_APPLY_H

#include "support/memo.h"

/* feed_assess, honouring an override: what it returns. May call Ruby. */
VALUE cc_feed_assess(VALUE creature, VALUE entry, cc_memo *memo);

void cc_init_assess_apply(void);

#endif
