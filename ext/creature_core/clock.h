/* The present, as Time.now would give it, read no more than once a call and only if needed. */
#ifndef CC_CLOCK_H
#define CC_CLOCK_H

#include <time.h>

#include "creature_core.h"

/* What one call from Ruby works out at most once. It lives on the stack, zeroed to begin with. */
typedef struct cc_once {
    enum { CC_NOT_READ, CC_CLOCK_READ, CC_STUB_READ, CC_STUB_UNREADABLE } reading;
    struct timespec now;
    VALUE time;
    VALUE fallback_hp;
} cc_once;

/* Whether the clock can be read without calling a replacement for Time.now. */
bool cc_clock_is_native(void);

/* Reads the clock, ignoring any replacement for Time.now. */
void cc_read_native_clock(cc_once *once);

/* False if Time.now was replaced by something that gives no Time. */
bool cc_now(cc_once *once, struct timespec *now);

/* Time.now, and Time.now + seconds. */
VALUE cc_time_now(cc_once *once);
VALUE cc_time_after(cc_once *once, VALUE seconds);

/* The instant of an exact Time, rounded down. False for anything else, and for a Time so far off
 * that adding to it could overflow. May call into Ruby. */
bool cc_instant_of(VALUE time, struct timespec *instant);

static inline bool cc_is_before(struct timespec early, struct timespec late)
{
    return early.tv_sec != late.tv_sec ? early.tv_sec < late.tv_sec : early.tv_nsec < late.tv_nsec;
}

void cc_init_clock(void);

#endif
