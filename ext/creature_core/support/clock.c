#include "support/clock.h"

#include <limits.h>

#include "support/numbers.h"

/* What rb_time_timespec_new takes for "in the local zone". */
enum { LOCAL_TIME = INT_MAX };

/* About 70,000 years from 1970. Within that, sums of seconds cannot overflow. */
static const int64_t FARTHEST_SECOND = INT64_C(1) << 41;

static const int64_t NANOSECONDS = 1000000000;

/* A program outside Lich may pin the clock, as to follow a log's time. */
static VALUE pinned_time;
static struct timespec pinned_instant;

/* Before Ruby 3.4, Time.now never counts as a basic definition, and so is always called. */
static bool clock_is_native(void)
{
    return RTEST(pinned_time) || rb_method_basic_definition_p(CLASS_OF(rb_cTime), rb_intern("now"));
}

void cc_read_native_clock(cc_memo *memo)
{
    memo->reading = CC_CLOCK_READ;
    memo->time = RTEST(pinned_time) ? pinned_time : Qfalse;
    memo->now = pinned_instant;
    if (!memo->time) rb_timespec_now(&memo->now);
}

CC_APART static void read_clock_now(cc_memo *memo)
{
    if (clock_is_native()) {
        cc_read_native_clock(memo);
        return;
    }
    memo->time = cc_send(rb_cTime, "now");
    memo->reading = cc_instant_of(memo->time, &memo->now) ? CC_STUB_READ : CC_STUB_UNREADABLE;
}

static inline void read_clock(cc_memo *memo)
{
    if (memo->reading == CC_NOT_READ) read_clock_now(memo);
}

bool cc_now(cc_memo *memo, struct timespec *now)
{
    read_clock(memo);
    *now = memo->now;
    return memo->reading != CC_STUB_UNREADABLE;
}

VALUE cc_time_now(cc_memo *memo)
{
    read_clock(memo);
    if (memo->reading == CC_CLOCK_READ && !memo->time) {
        memo->time = rb_time_timespec_new(&memo->now, LOCAL_TIME);
    }
    return memo->time;
}

VALUE cc_time_from(const cc_memo *memo, long seconds)
{
    struct timespec later = memo->now;
    later.tv_sec += seconds;
    return rb_time_timespec_new(&later, LOCAL_TIME);
}

VALUE cc_time_after(cc_memo *memo, VALUE seconds)
{
    read_clock(memo);
    if (memo->reading != CC_CLOCK_READ || !cc_is_small_integer(seconds)) {
        return cc_send1(cc_time_now(memo), "+", seconds);
    }
    return cc_time_from(memo, RB_FIX2LONG(seconds));
}

typedef struct {
    VALUE time;
    struct timespec *instant;
} conversion;

static VALUE convert(VALUE context)
{
    conversion *job = cc_context(context);
    struct timespec instant = rb_time_timespec(job->time);
    int64_t second = instant.tv_sec;
    if (second <= -FARTHEST_SECOND || second >= FARTHEST_SECOND) return Qfalse;

    *job->instant = instant;
    return Qtrue;
}

static VALUE give_up(VALUE context, VALUE error)
{
    return Qfalse;
}

VALUE cc_reading_times(VALUE (*read)(VALUE), void *context)
{
    return rb_rescue2(read, (VALUE)context, give_up, Qnil, rb_eArgError, rb_eRangeError,
                      rb_eTypeError, (VALUE)0);
}

/*
 * A timer is read at every question until it runs out, and converting it is a third of that. Times
 * do not change, so the last few are kept. Keeping one pins it, and its address picks its slot.
 */
enum { CONVERTED_BITS = 6 };
typedef struct {
    VALUE time;
    struct timespec instant;
} converted_time;
static converted_time converted[1 << CONVERTED_BITS];

CC_APART static const struct timespec *convert_into(converted_time *slot, VALUE time)
{
    struct timespec instant;
    if (!RTEST(cc_reading_times(convert, &(conversion){time, &instant}))) return NULL;

    *slot = (converted_time){time, instant};
    return &slot->instant;
}

/* NULL where cc_instant_of is false. It is good until the next call into Ruby. */
static inline const struct timespec *instant_of(VALUE time)
{
    if (!cc_is_exactly(time, rb_cTime)) return NULL;

    converted_time *slot = &converted[cc_address_hash(time, CONVERTED_BITS)];
    return RB_LIKELY(slot->time == time) ? &slot->instant : convert_into(slot, time);
}

bool cc_instant_of(VALUE time, struct timespec *instant)
{
    const struct timespec *found = instant_of(time);
    if (found) *instant = *found;
    return found != NULL;
}

static inline bool age_of(VALUE time, cc_memo *memo, int64_t *nanoseconds)
{
    read_clock(memo);
    const struct timespec *then = instant_of(time);
    if (!then || memo->reading == CC_STUB_UNREADABLE) return false;

    int64_t seconds = (int64_t)memo->now.tv_sec - then->tv_sec;
    if (seconds > INT32_MAX || seconds < INT32_MIN) return false;

    *nanoseconds = seconds * NANOSECONDS + (memo->now.tv_nsec - then->tv_nsec);
    return true;
}

bool cc_age_of(VALUE time, cc_memo *memo, int64_t *nanoseconds)
{
    return age_of(time, memo, nanoseconds);
}

/* Lich compares a Float, which tells nanoseconds apart within any small Integer of seconds. */
cc_age cc_compare_age(VALUE time, VALUE seconds, cc_memo *memo)
{
    int64_t age = 0;
    if (!cc_is_small_integer(seconds) || !age_of(time, memo, &age)) return CC_AGE_UNCLEAR;

    int64_t excess = age - RB_FIX2LONG(seconds) * NANOSECONDS;
    if (excess > 1) return CC_OLDER;
    return excess < -1 ? CC_YOUNGER : CC_AGE_UNCLEAR;
}

static VALUE native_now(VALUE native)
{
    return cc_time_now(&(cc_memo){0});
}

static VALUE native_pin_time(VALUE native, VALUE time)
{
    struct timespec instant = {0};
    if (!NIL_P(time) && !cc_instant_of(time, &instant)) {
        rb_raise(rb_eArgError, "the clock takes a Time or nil, not %+" PRIsVALUE, time);
    }
    pinned_time = NIL_P(time) ? Qnil : rb_time_timespec_new(&instant, LOCAL_TIME);
    pinned_instant = instant;
    return time;
}

void cc_init_clock(void)
{
    cc_keep(&pinned_time, Qnil);
    for (int slot = 0; slot < 1 << CONVERTED_BITS; slot++) cc_keep(&converted[slot].time, Qnil);
    rb_define_singleton_method(cc_native, "now", native_now, 0);
    rb_define_singleton_method(cc_native, "pinned_time=", native_pin_time, 1);
}
