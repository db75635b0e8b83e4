/* Statuses that lapse by themselves. Everything here may call Ruby. */
#ifndef CC_TIMERS_H
#define CC_TIMERS_H

#include "support/clock.h"
#include "support/collections.h"
#include "support/ivars.h"
#include "support/overrides.h"

/* Takes `name` out of both the @status and the @status_timestamps of `creature`. */
void cc_unlist_status(VALUE creature, VALUE name);

/* The slow half of cc_expire_statuses. */
void cc_expire_timers(const cc_receiver *it);

/* Calls cleanup_expired_statuses on the creature in `it`, or does the same itself. */
static inline void cc_expire_statuses(const cc_receiver *it)
{
    VALUE timers = cc_get(it->creature, status_timestamps);
    if (!cc_may_inline(it, EXPIRE_STATUSES) || !cc_is_empty_hash(timers)) cc_expire_timers(it);
}

void cc_init_timers(void);

#endif
