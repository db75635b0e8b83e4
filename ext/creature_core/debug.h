/* $creature_debug and the lines it turns on. In a format, each % takes one VALUE. */
#ifndef CC_DEBUG_H
#define CC_DEBUG_H

#include "stock.h"

extern VALUE cc_debug_level;

static inline bool cc_debugging(void)
{
    return RTEST(cc_debug_level);
}

/* Whether a creature's debug_log could do anything, which it can when overridden. */
static inline bool cc_logs(VALUE creature)
{
    return cc_debugging() || !cc_is_stock(creature, DEBUG_LOG);
}

VALUE cc_log_values(VALUE creature, const char *format, const VALUE *values);
VALUE cc_respond_values(VALUE host, const char *format, const VALUE *values);

/* Sends a line to a creature's debug_log. */
#define cc_log(creature, format, ...) cc_log_values(creature, format, (VALUE[]){__VA_ARGS__})

/* Shows a line to the player on behalf of a host class. */
#define cc_respond(host, format, ...) cc_respond_values(host, format, (VALUE[]){__VA_ARGS__})

void cc_init_debug(void);

#endif
