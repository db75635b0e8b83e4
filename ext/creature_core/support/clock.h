/* The present, as Time.now would give it, read no more than once a call and only if needed. */
#ifndef CC_CLOCK_H
#define CC_CLOCK_H

#include "support/memo.h"

/* Reads the clock into `memo`, ignoring any replacement for Time.now. */
void cc_read_native_clock(cc_memo *memo);

/*
 * Sets `now` to the present, which `memo` keeps. Returns false if Time.now was replaced and gives
 * no Time. May call Ruby.
 */
bool cc_now(cc_memo *memo, struct timespec *now);

/* Returns Time.now, which `memo` keeps. May call Ruby. */
VALUE cc_time_now(cc_memo *memo);

/* Returns Time.now + `seconds`, with the present that `memo` keeps. May call Ruby. */
VALUE cc_time_after(cc_memo *memo, VALUE seconds);

/* Returns a Time that is `seconds` after the reading in `memo`. No call into Ruby. */
VALUE cc_time_from(const cc_memo *memo, long seconds);

/*
 * Returns `read`(`context`), or Qfalse if that met a Time that is blank or beyond time_t. May call
 * Ruby.
 */
VALUE cc_reading_times(VALUE (*read)(VALUE), void *context);

/*
 * Sets `instant` to `time`, rounded down. Returns false unless that is exactly a Time, and near
 * enough that adding to it cannot overflow. May call Ruby, for a Time that is not an ordinary one.
 */
bool cc_instant_of(VALUE time, struct timespec *instant);

/*
 * Sets `nanoseconds` to Time.now - `time`, which may be out by less than one. Returns false unless
 * both are exactly Times, and within a lifetime of each other. May call Ruby.
 */
bool cc_age_of(VALUE time, cc_memo *memo, int64_t *nanoseconds);

typedef enum { CC_YOUNGER, CC_OLDER, CC_AGE_UNCLEAR } cc_age;

/*
 * Compares Time.now - `time` with `seconds`. The answer is unclear for a tie, and for anything but
 * a Time and a small Integer: then only Ruby's own operators will do. May call Ruby.
 */
cc_age cc_compare_age(VALUE time, VALUE seconds, cc_memo *memo);

/* Whether `early` comes before `late`. */
static inline bool cc_is_before(struct timespec early, struct timespec late)
{
    return early.tv_sec != late.tv_sec ? early.tv_sec < late.tv_sec : early.tv_nsec < late.tv_nsec;
}

void cc_init_clock(void);

#endif
