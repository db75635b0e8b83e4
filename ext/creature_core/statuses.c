#include "statuses.h"

#include "debug.h"
#include "vocabulary.h"

static bool follows_step_a(void)
{
    return cc_rules.statuses >= CC_STEP_A;
}

static VALUE in_lower_case(VALUE name)
{
    bool already = cc_is_string(name) && cc_is_ascii(name) && !cc_has_upper_case(name);
    return already ? name : cc_send(name, "downcase");
}

/* The name that a status is stored under. Under Lich, to_s makes it a copy. */
static VALUE stored_name(VALUE status)
{
    if (!follows_step_a()) return cc_send(status, "to_s");
    return cc_send(cc_is_string(status) ? status : cc_send(status, "to_s"), "downcase");
}

/* A String equal to the stored name, found without allocating; or Qfalse. */
static inline VALUE plain_stored_name(VALUE status)
{
    VALUE name = cc_plain_name(status);
    return name && follows_step_a() && cc_has_upper_case(name) ? Qfalse : name;
}

static VALUE name_to_look_for(VALUE status)
{
    VALUE name = plain_stored_name(status);
    return name ? name : stored_name(status);
}

/* The guard pins the name's bytes, since cc_lists_status may allocate before it copies them. */
static inline bool lists_ascii(VALUE creature, VALUE name)
{
    bool listed = cc_lists_status(creature, RSTRING_PTR(name), cc_length(name));
    RB_GC_GUARD(name);
    return listed;
}

static bool lists(VALUE creature, VALUE name)
{
    if (cc_is_string(name) && cc_is_ascii(name)) return lists_ascii(creature, name);
    return cc_list_includes(cc_get(creature, status), name);
}

static void extend_timer(VALUE creature, VALUE name, VALUE duration, cc_once *once)
{
    VALUE expiry = cc_time_after(once, duration);
    VALUE current = cc_map_get(cc_get(creature, status_timestamps), name);
    if (NIL_P(current) || RTEST(cc_send1(expiry, ">", current))) {
        cc_map_set(cc_get(creature, status_timestamps), name, expiry);
    }
}

static VALUE add_status(VALUE creature, VALUE status, VALUE duration, cc_once *once)
{
    if (lists(creature, name_to_look_for(status))) {
        if (follows_step_a() && RTEST(duration)) {
            extend_timer(creature, stored_name(status), duration, once);
        }
        return Qnil;
    }
    VALUE name = stored_name(status);
    if (!RTEST(duration))
        duration = cc_map_get(cc_constant("STATUS_DURATIONS"), in_lower_case(name));
    VALUE expiry = RTEST(duration) ? cc_time_after(once, duration) : Qnil;

    /* Every call into Ruby is behind us, so the status and its timer go in together. */
    if (lists(creature, name)) return Qnil;
    cc_list_push(cc_get(creature, status), name);
    if (RTEST(duration)) cc_map_set(cc_get(creature, status_timestamps), name, expiry);

    if (!cc_logs(creature)) return Qnil;
    return RTEST(duration) ? cc_log(creature, "+status: % (expires in %s)", name, duration)
                           : cc_log(creature, "+status: % (no auto-expiry)", name);
}

void cc_add_status(VALUE creature, VALUE status, cc_once *once)
{
    (void)(cc_is_stock(creature, ADD_STATUS) ? add_status(creature, status, Qnil, once)
                                             : cc_send1(creature, "add_status", status));
}

static VALUE creature_add_status(int argc, const VALUE *argv, VALUE creature)
{
    rb_check_arity(argc, 1, 2);
    return add_status(creature, argv[0], argc > 1 ? argv[1] : Qnil, &(cc_once){0});
}

static void unlist(VALUE creature, VALUE name)
{
    cc_list_delete(cc_get(creature, status), name);
    cc_map_delete(cc_get(creature, status_timestamps), name);
}

void cc_drop_stun_estimate(VALUE creature)
{
    if (follows_step_a() && rb_respond_to(creature, rb_intern("clear_stun_estimate"))) {
        cc_send(creature, "clear_stun_estimate");
    }
}

static VALUE creature_remove_status(VALUE creature, VALUE status)
{
    VALUE name = name_to_look_for(status);
    unlist(creature, name);
    if (RB_TYPE_P(name, T_STRING) && cc_span_is(cc_bytes(name), cc_whole(name), "stunned")) {
        cc_drop_stun_estimate(creature);
    }
    return cc_logs(creature) ? cc_log(creature, "-status: %", name) : Qnil;
}

void cc_remove_status(VALUE creature, VALUE status)
{
    (void)(cc_is_stock(creature, REMOVE_STATUS) ? creature_remove_status(creature, status)
                                                : cc_send1(creature, "remove_status", status));
}

enum { MOST_QUICK_TIMERS = 16 };

typedef struct {
    int count;
    VALUE times[MOST_QUICK_TIMERS];
} expiries;

static int collect_expiry(VALUE name, VALUE time, VALUE context)
{
    expiries *found = cc_context(context);
    if (found->count < MOST_QUICK_TIMERS) found->times[found->count++] = time;
    return ST_CONTINUE;
}

/* Allocates nothing. False means only that the timers need a closer look. */
static bool all_still_running(VALUE timers, cc_once *once)
{
    struct timespec now;
    if (!cc_is_hash(timers) || !cc_now(once, &now) || RHASH_SIZE(timers) > MOST_QUICK_TIMERS) {
        return false;
    }
    expiries found;
    found.count = 0;
    rb_hash_foreach(timers, collect_expiry, (VALUE)&found);

    for (int at = 0; at < found.count; at++) {
        struct timespec expiry;
        if (!cc_instant_of(found.times[at], &expiry) || !cc_is_before(now, expiry)) return false;
    }
    return true;
}

static VALUE expired_names(VALUE timers, cc_once *once)
{
    VALUE pairs = cc_list_copy(timers);
    VALUE names = rb_ary_new();
    for (long at = 0; at < RARRAY_LEN(pairs); at++) {
        VALUE pair = rb_Array(RARRAY_AREF(pairs, at));
        VALUE now = cc_time_now(once);
        if (RTEST(cc_send1(rb_ary_entry(pair, 1), "<=", now)))
            rb_ary_push(names, rb_ary_entry(pair, 0));
    }
    return names;
}

/* Returns what Lich's method happens to: nil without timers, or else the names that expired. */
static VALUE expire(VALUE creature, cc_once *once, bool wants_names)
{
    VALUE timers = cc_get(creature, status_timestamps);
    if (!RTEST(timers)) return Qnil;
    if (cc_is_hash(timers) ? RHASH_EMPTY_P(timers) : RTEST(cc_send(timers, "empty?"))) return Qnil;
    if (all_still_running(timers, once)) return wants_names ? rb_ary_new() : Qnil;

    VALUE names = expired_names(timers, once);
    for (long at = 0; at < RARRAY_LEN(names); at++) {
        VALUE name = RARRAY_AREF(names, at);
        unlist(creature, name);
        if (cc_logs(creature)) cc_log(creature, "~status: % (auto-expired)", name);
    }
    return names;
}

void cc_expire_timers(const cc_subject *it)
{
    if (!cc_may_inline(it, EXPIRE_STATUSES)) {
        cc_send(it->creature, "cleanup_expired_statuses");
    } else {
        expire(it->creature, it->once, false);
    }
}

static VALUE creature_cleanup_expired_statuses(VALUE creature)
{
    VALUE timers = cc_get(creature, status_timestamps);
    if (cc_is_hash(timers) && RHASH_EMPTY_P(timers)) return Qnil;
    return expire(creature, &(cc_once){0}, true);
}

static VALUE creature_has_status(VALUE creature, VALUE status)
{
    cc_expire_statuses(cc_subject_of(creature, &(cc_once){0}));
    VALUE name = plain_stored_name(status);
    if (!name || !cc_is_array(cc_get(creature, status))) {
        return cc_send1(cc_get(creature, status), "include?", stored_name(status));
    }
    return cc_boolean(lists_ascii(creature, name));
}

static VALUE creature_statuses(VALUE creature)
{
    cc_expire_statuses(cc_subject_of(creature, &(cc_once){0}));
    VALUE list = cc_get(creature, status);
    return cc_is_array(list) ? rb_ary_dup(list) : cc_send(list, "dup");
}

static VALUE creature_flag_active(VALUE creature, VALUE key)
{
    VALUE listed = cc_is_stock(creature, HAS_STATUS) ? creature_has_status(creature, key)
                                                     : cc_send1(creature, "has_status?", key);
    if (RTEST(listed)) return listed;
    if (!RB_SYMBOL_P(key)) return cc_send1(creature, "crtr_flag?", key);
    return cc_crtr_flag(cc_subject_of(creature, NULL), key);
}

void cc_init_statuses(void)
{
    VALUE methods = cc_method_set("CreatureMethods");
    rb_define_method(methods, "add_status", creature_add_status, -1);
    rb_define_method(methods, "remove_status", creature_remove_status, 1);
    rb_define_method(methods, "cleanup_expired_statuses", creature_cleanup_expired_statuses, 0);
    rb_define_method(methods, "has_status?", creature_has_status, 1);
    rb_define_method(methods, "statuses", creature_statuses, 0);
    rb_define_method(methods, "flag_active?", creature_flag_active, 1);
}
