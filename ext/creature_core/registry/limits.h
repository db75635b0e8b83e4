/* A registry's settings. These honour overrides, and may call Ruby. */
#ifndef CC_LIMITS_H
#define CC_LIMITS_H

#include "support/overrides.h"

/* Returns `host`.auto_register?. */
bool cc_registers_automatically(VALUE host);

/* Returns `host`.full?. */
bool cc_is_full(VALUE host);

void cc_init_limits(void);

#endif
