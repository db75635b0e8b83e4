#include "events/waiting.h"

/* It wraps within a Fixnum, even where that has 31 bits. */
static long changes;
enum { MOST_CHANGES = (1 << 30) - 1 };

static VALUE sleepers;

void cc_announce_change(void)
{
    changes = (changes + 1) & MOST_CHANGES;
    while (RARRAY_LEN(sleepers) > 0) rb_thread_wakeup_alive(rb_ary_pop(sleepers));
}

static VALUE native_changes(VALUE native)
{
    return LONG2FIX(changes);
}

static VALUE doze(VALUE interval)
{
    rb_thread_wait_for(*(struct timeval *)cc_context(interval));
    return Qnil;
}

static VALUE stop_dozing(VALUE thread)
{
    for (long at = RARRAY_LEN(sleepers) - 1; at >= 0; at--) {
        if (RARRAY_AREF(sleepers, at) == thread) rb_ary_delete_at(sleepers, at);
    }
    return Qnil;
}

/* No other thread runs between the comparison and the sleep, so no change is slept through. */
static VALUE native_sleep_until_change(VALUE native, VALUE seen, VALUE seconds)
{
    struct timeval interval = rb_time_interval(seconds);
    if (seen != LONG2FIX(changes)) return Qnil;

    rb_ary_push(sleepers, rb_thread_current());
    return rb_ensure(doze, (VALUE)&interval, stop_dozing, rb_thread_current());
}

static VALUE native_announce_change(VALUE native)
{
    cc_announce_change();
    return Qnil;
}

void cc_init_waiting(void)
{
    cc_keep(&sleepers, rb_obj_hide(rb_ary_new()));
    rb_define_singleton_method(cc_native, "changes", native_changes, 0);
    rb_define_singleton_method(cc_native, "announce_change", native_announce_change, 0);
    rb_define_singleton_method(cc_native, "sleep_until_change", native_sleep_until_change, 2);
}
