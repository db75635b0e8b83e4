/* Native::Inbox, the queue behind one subscription. Nothing here calls Ruby. */
#ifndef CC_INBOX_H
#define CC_INBOX_H

#include "support/ruby_calls.h"

/* Ruby has these as Native::EVENT_TYPES. */
#define CC_EVENT_TYPES(X)                                                                          \
    X(entered)                                                                                     \
    X(left)                                                                                        \
    X(died)                                                                                        \
    X(status_added)                                                                                \
    X(status_removed)                                                                              \
    X(flag_changed)                                                                                \
    X(assessed)                                                                                    \
    X(hp_changed)

#define CC_EVENT_NUMBER(name) CC_EVENT_##name,
typedef enum { CC_EVENT_TYPES(CC_EVENT_NUMBER) CC_EVENT_COUNT } cc_event_type;

/* Queues an event in each of the Array `inboxes` that takes its `type`. */
void cc_post_event(VALUE inboxes, cc_event_type type, VALUE creature, VALUE name, VALUE active);

/* Leaves `error` in each of the Array `inboxes`, for its reader to raise. */
void cc_post_failure(VALUE inboxes, VALUE error);

void cc_init_inbox(void);

#endif
