#include "flags/timers.h"

#include "support/debug.h"

void cc_unlist_status(VALUE creature, VALUE name)
{
    cc_list_delete(cc_get(creature, status), name);
    cc_map_delete(cc_get(creature, status_timestamps), name);
}

enum { MOST_QUICK_TIMERS = 16 };

/* Allocates nothing. False means only that the timers need a closer look. */
static bool all_still_running(VALUE timers, cc_memo *memo)
{
    struct timespec now;
    if (!cc_is_hash(timers) || !cc_now(memo, &now)) return false;

    /* A copy, since reading an odd Time can call Ruby. */
    cc_pair_buffer buffer;
    cc_pairs pairs = cc_read_pairs(timers, buffer);
    if (pairs.count > MOST_QUICK_TIMERS) return false;

    VALUE times[MOST_QUICK_TIMERS];
    for (long at = 0; at < pairs.count; at++) times[at] = cc_value_at(&pairs, at);
    for (long at = 0; at < pairs.count; at++) {
        struct timespec expiry;
        if (!cc_instant_of(times[at], &expiry) || !cc_is_before(now, expiry)) return false;
    }
    return true;
}

static VALUE expired_names(VALUE timers, cc_memo *memo)
{
    VALUE pairs = cc_list_copy(timers);
    VALUE names = rb_ary_new();
    for (long at = 0; at < RARRAY_LEN(pairs); at++) {
        VALUE pair = rb_Array(RARRAY_AREF(pairs, at));
        VALUE now = cc_time_now(memo);
        if (RTEST(cc_send1(rb_ary_entry(pair, 1), "<=", now)))
            rb_ary_push(names, rb_ary_entry(pair, 0));
    }
    return names;
}

/* Returns what Lich's method happens to: nil without timers, or else the names that expired. */
static VALUE expire(VALUE creature, cc_memo *memo, bool wants_names)
{
    VALUE timers = cc_get(creature, status_timestamps);
    if (!RTEST(timers)) return Qnil;
    if (cc_is_hash(timers) ? RHASH_EMPTY_P(timers) : RTEST(cc_send(timers, "empty?"))) return Qnil;
    if (all_still_running(timers, memo)) return wants_names ? rb_ary_new() : Qnil;

    VALUE names = expired_names(timers, memo);
    for (long at = 0; at < RARRAY_LEN(names); at++) {
        VALUE name = RARRAY_AREF(names, at);
        cc_unlist_status(creature, name);
        if (cc_logs(creature)) cc_log(creature, "~status: % (auto-expired)", name);
    }
    return names;
}

void cc_expire_timers(const cc_receiver *it)
{
    if (!cc_may_inline(it, EXPIRE_STATUSES)) {
        cc_send(it->creature, "cleanup_expired_statuses");
    } else {
        expire(it->creature, it->memo, false);
    }
}

static VALUE creature_cleanup_expired_statuses(VALUE creature)
{
    return expire(creature, &(cc_memo){0}, true);
}

void cc_init_timers(void)
{
    rb_define_method(cc_method_set("CreatureMethods"), "cleanup_expired_statuses",
                     creature_cleanup_expired_statuses, 0);
}
