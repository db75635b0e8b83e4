/* How the methods that change a room say so. Nobody is told until a script has asked for a room. */
#ifndef CC_OBSERVER_H
#define CC_OBSERVER_H

#include "support/memo.h"

/* Each may call Ruby, so it comes before a change or after all of it. */
typedef struct {
    void (*clearing)(VALUE host);                /* the roster is about to be emptied */
    void (*completed)(VALUE host);               /* the roster is whole */
    void (*removed)(VALUE host);                 /* a creature has gone from the registry */
    void (*sighted)(VALUE host, VALUE creature); /* it is on the roster, and may not have been */
    void (*changed)(VALUE creature);             /* its statuses, timers, flags or health */
} cc_room_observer;

/* NULL, or the journal's functions. */
extern const cc_room_observer *cc_observer;

#define cc_tell(news, ...)                                                                         \
    (RB_UNLIKELY(cc_observer != NULL) ? cc_observer->news(__VA_ARGS__) : (void)0)

#endif
