#include "clock.h"

#include <limits.h>

#include "values.h"

/* What rb_time_timespec_new takes for "in the local zone". */
enum { LOCAL_TIME = INT_MAX };

/* About 70,000 years from 1970. Within that, sums of seconds cannot overflow. */
static const int64_t FARTHEST_SECOND = INT64_C(1) << 41;

/* A replay follows its log's time, by pinning the clock. */
static VALUE pinned_time;
static struct timespec pinned_instant;

bool cc_clock_is_native(void)
{
    return RTEST(pinned_time) || rb_method_basic_definition_p(CLASS_OF(rb_cTime), rb_intern("now"));
}

void cc_read_native_clock(cc_once *once)
{
    once->reading = CC_CLOCK_READ;
    once->time = RTEST(pinned_time) ? pinned_time : Qfalse;
    once->now = pinned_instant;
    if (!once->time) rb_timespec_now(&once->now);
}

static void read_clock(cc_once *once)
{
    if (once->reading != CC_NOT_READ) return;
    if (cc_clock_is_native()) {
        cc_read_native_clock(once);
        return;
    }
    once->time = cc_send(rb_cTime, "now");
    once->reading = cc_instant_of(once->time, &once->now) ? CC_STUB_READ : CC_STUB_UNREADABLE;
}

bool cc_now(cc_once *once, struct timespec *now)
{
    read_clock(once);
    *now = once->now;
    return once->reading != CC_STUB_UNREADABLE;
}

VALUE cc_time_now(cc_once *once)
{
    read_clock(once);
    if (once->reading == CC_CLOCK_READ && !once->time) {
        once->time = rb_time_timespec_new(&once->now, LOCAL_TIME);
    }
    return once->time;
}

VALUE cc_time_after(cc_once *once, VALUE seconds)
{
    read_clock(once);
    bool modest = RB_FIXNUM_P(seconds) && labs(RB_FIX2LONG(seconds)) < (1L << 28);
    if (once->reading != CC_CLOCK_READ || !modest) return cc_send1(cc_time_now(once), "+", seconds);

    struct timespec later = once->now;
    later.tv_sec += RB_FIX2LONG(seconds);
    return rb_time_timespec_new(&later, LOCAL_TIME);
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

bool cc_instant_of(VALUE time, struct timespec *instant)
{
    if (!cc_is_exactly(time, RUBY_T_DATA, rb_cTime)) return false;

    /* A Time can lie beyond what time_t holds. */
    conversion job = {time, instant};
    return RTEST(
        rb_rescue2(convert, (VALUE)&job, give_up, Qnil, rb_eArgError, rb_eRangeError, (VALUE)0));
}

static VALUE native_now(VALUE native)
{
    return cc_time_now(&(cc_once){0});
}

static VALUE native_pinned_time(VALUE native)
{
    return pinned_time;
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
    rb_define_singleton_method(cc_native, "now", native_now, 0);
    rb_define_singleton_method(cc_native, "pinned_time", native_pinned_time, 0);
    rb_define_singleton_method(cc_native, "pinned_time=", native_pin_time, 1);
}
