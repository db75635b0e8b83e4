/* The one function behind every wrapper that Room::Watch puts around a method, C or Ruby. */
#ifndef CC_WRAPPERS_H
#define CC_WRAPPERS_H

#include "support/ruby_calls.h"

void cc_init_wrappers(void);

#endif
