/* $creature_debug and the lines it turns on. In a format, each % takes one VALUE. */
#ifndef CC_DEBUG_H
#define CC_DEBUG_H

#include "support/overrides.h"

extern VALUE cc_debug_level;

/* Whether $creature_debug is on. */
static inline bool cc_debugging(void)
{
    return RTEST(cc_debug_level);
}

/*
 * Whether the debug_log of `creature` could do anything, which it can when overridden. May call
 * Ruby.
 */
static inline bool cc_logs(VALUE creature)
{
    return cc_debugging() || !cc_inlines(creature, DEBUG_LOG);
}

/* cc_log and cc_respond, with `values` as an array. */
VALUE cc_log_values(VALUE creature, const char *format, const VALUE *values);
VALUE cc_respond_values(VALUE host, const char *format, const VALUE *values);

/* Sends a line to the debug_log of `creature`, and returns what that does. Calls Ruby. */
#define cc_log(creature, format, ...) cc_log_values(creature, format, (VALUE[]){__VA_ARGS__})

/*
 * Shows a line to the player on behalf of `host`, and returns what Lich's respond does. Calls
 * Ruby.
 */
#define cc_respond(host, format, ...) cc_respond_values(host, format, (VALUE[]){__VA_ARGS__})

void cc_init_debug(void);

#endif
