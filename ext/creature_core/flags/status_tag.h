/* Applying a <crtrStatus> tag, which lists everything that is active and so clears the rest. */
#ifndef CC_STATUS_TAG_H
#define CC_STATUS_TAG_H

#include "support/memo.h"

/*
 * Applies a tag's `attributes` to `creature`, as sync_crtr_status or its override does, and returns
 * what that method would. `memo` supplies the time. May call Ruby.
 */
VALUE cc_sync(VALUE creature, VALUE attributes, cc_memo *memo);

void cc_init_status_tag(void);

#endif
