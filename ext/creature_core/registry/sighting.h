/* When the game last showed a creature. */
#ifndef CC_SIGHTING_H
#define CC_SIGHTING_H

#include "support/clock.h"
#include "support/ivars.h"
#include "support/overrides.h"

/*
 * Calls touch_seen on `creature`, or does the same itself with the time in `memo`, which serves no
 * other creature. Doing that twice in a row would change nothing. May call Ruby.
 */
static inline void cc_touch_seen(VALUE creature, cc_memo *memo)
{
    if (cc_no_call_since(memo->calls_when_seen)) return;

    if (cc_inlines(creature, TOUCH_SEEN)) {
        cc_set(creature, last_seen_at, cc_time_now(memo));
        memo->calls_when_seen = cc_ruby_calls;
    } else {
        cc_send(creature, "touch_seen");
    }
}

#endif
