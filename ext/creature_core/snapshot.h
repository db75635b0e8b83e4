/* Applying a <crtrStatus> tag, which lists everything that is active and so clears the rest. */
#ifndef CC_SNAPSHOT_H
#define CC_SNAPSHOT_H

#include "clock.h"

/* sync_crtr_status, honouring an override. */
VALUE cc_sync(VALUE creature, VALUE attributes, cc_once *once);

void cc_init_snapshot(void);

#endif
