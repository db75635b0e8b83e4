/* Applying a <crtrStatus> tag, which lists everything that is active and so clears the rest. */
#ifndef CC_STATUS_TAG_H
#define CC_STATUS_TAG_H

#include "support/memo.h"

/* sync_crtr_status, honouring an override: what it returns. May call Ruby. */
VALUE cc_sync(VALUE creature, VALUE attributes, cc_memo *memo);

void cc_init_status_tag(void);

#endif
