/* When the game last showed a creature. */
#ifndef CC_SIGHTING_H
#define CC_SIGHTING_H

#include "support/clock.h"
#include "support/ivars.h"
#include "support/overrides.h"

/* touch_seen, honouring an override. May call Ruby. */
static inline void cc_touch_seen(VALUE creature, cc_memo *memo)
{
    if (cc_inlines(creature, TOUCH_SEEN)) {
        cc_set(creature, last_seen_at, cc_time_now(memo));
    } else {
        cc_send(creature, "touch_seen");
    }
}

#endif
