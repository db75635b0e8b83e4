/*
 * Native::Inbox, the bounded queue behind a subscription. Nothing else keeps one alive, so one that
 * its script abandons goes away. Nothing here calls Ruby.
 */
#ifndef CC_INBOX_H
#define CC_INBOX_H

#include "support/ruby_calls.h"

/* In the order of Subscription::TYPES. */
typedef enum {
    CC_ENTERED,
    CC_LEFT,
    CC_DIED,
    CC_STATUS_ADDED,
    CC_STATUS_REMOVED,
    CC_FLAG_CHANGED
} cc_event_type;

/*
 * Returns a new, open inbox for the events of `host`. `types` has a bit for each type that it
 * takes, and it holds up to `capacity` events.
 */
VALUE cc_inbox_new(VALUE host, unsigned types, size_t capacity);

/* Whether any inbox is open for `host`. */
bool cc_has_inbox(VALUE host);

/*
 * Adds an event about `creature` to each inbox of `host` that takes its `type`. `name` is the
 * status or flag and `active` its new state; both may be nil.
 */
void cc_post(VALUE host, cc_event_type type, VALUE creature, VALUE name, VALUE active);

void cc_init_inbox(void);

#endif
