#include "flags/statuses.h"

#include "flags/flag_tables.h"
#include "flags/glance.h"
#include "support/debug.h"
#include "support/numbers.h"
#include "support/revisions.h"

static VALUE in_lower_case(VALUE name)
{
    bool already = cc_is_string(name) && cc_is_ascii(name) && !cc_has_upper_case(name);
    return already ? name : cc_send(name, "downcase");
}

/* A String equal to the stored name, found without allocating; or Qfalse. */
static inline VALUE plain_stored_name(VALUE status, bool lowered)
{
    VALUE name = cc_plain_name(status);
    return name && lowered && cc_has_upper_case(name) ? Qfalse : name;
}

/* The name that a status is stored under. Under Lich, to_s makes it a copy. */
static VALUE stored_name(VALUE status, bool lowered)
{
    if (!lowered) return cc_send(status, "to_s");

    VALUE name = plain_stored_name(status, lowered);
    if (name) return rb_str_resurrect(name);
    return cc_send(cc_is_string(status) ? status : cc_send(status, "to_s"), "downcase");
}

static VALUE name_to_look_for(VALUE status, bool lowered)
{
    VALUE name = plain_stored_name(status, lowered);
    return name ? name : stored_name(status, lowered);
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

/* Whether Time.now + `duration` > `end`, which is so if `end` is older than minus that. */
static bool outlasts(VALUE duration, VALUE end, cc_memo *memo)
{
    cc_age age = cc_is_small_integer(duration)
                     ? cc_compare_age(end, LONG2FIX(-RB_FIX2LONG(duration)), memo)
                     : CC_AGE_UNCLEAR;
    if (age != CC_AGE_UNCLEAR) return age == CC_OLDER;
    return RTEST(cc_send1(cc_time_after(memo, duration), ">", end));
}

static void extend_timer(VALUE creature, VALUE name, VALUE duration, cc_memo *memo)
{
    VALUE end = cc_map_get(cc_get(creature, status_timestamps), name);
    if (!NIL_P(end) && !outlasts(duration, end, memo)) return;

    VALUE later = cc_time_after(memo, duration);
    cc_map_set(cc_get(creature, status_timestamps), name, later);
}

static VALUE add_status(VALUE creature, VALUE status, VALUE duration, cc_memo *memo)
{
    bool lowered = cc_follows(ADD_STATUS, lower_case_statuses);
    VALUE name = name_to_look_for(status, lowered);
    if (lists(creature, name)) {
        if (lowered && RTEST(duration)) extend_timer(creature, name, duration, memo);
        return Qnil;
    }
    name = stored_name(status, lowered);
    if (!RTEST(duration)) duration = cc_map_get(cc_tables.status_durations, in_lower_case(name));
    VALUE expiry = RTEST(duration) ? cc_time_after(memo, duration) : Qnil;

    /* Every call into Ruby is behind us, so the status and its timer go in together. */
    if (lists(creature, name)) return Qnil;
    cc_list_push(cc_get(creature, status), name);
    if (RTEST(duration)) cc_map_set(cc_get(creature, status_timestamps), name, expiry);

    if (!cc_logs(creature)) return Qnil;
    return RTEST(duration) ? cc_log(creature, "+status: % (expires in %s)", name, duration)
                           : cc_log(creature, "+status: % (no auto-expiry)", name);
}

void cc_add_status(VALUE creature, VALUE status, cc_memo *memo)
{
    (void)(cc_inlines(creature, ADD_STATUS) ? add_status(creature, status, Qnil, memo)
                                            : cc_send1(creature, "add_status", status));
}

static VALUE creature_add_status(int argc, const VALUE *argv, VALUE creature)
{
    rb_check_arity(argc, 1, 2);
    return add_status(creature, argv[0], argc > 1 ? argv[1] : Qnil, &(cc_memo){0});
}

static bool keeps_an_estimate(VALUE creature)
{
    if (!cc_follows(REMOVE_STATUS, lower_case_statuses)) return false;

    cc_ruby_calls++;
    return rb_respond_to(creature, rb_intern("clear_stun_estimate"));
}

void cc_drop_stun_estimate(VALUE creature)
{
    if (keeps_an_estimate(creature)) cc_send(creature, "clear_stun_estimate");
}

bool cc_stun_estimate_can_wait(const cc_receiver *it)
{
    return cc_may_inline(it, CLEAR_STUN_ESTIMATE) || !keeps_an_estimate(it->creature);
}

static VALUE creature_remove_status(VALUE creature, VALUE status)
{
    VALUE name = name_to_look_for(status, cc_follows(REMOVE_STATUS, lower_case_statuses));
    cc_unlist_status(creature, name);
    if (RB_TYPE_P(name, T_STRING) && cc_span_is(cc_bytes(name), cc_whole(name), "stunned")) {
        cc_drop_stun_estimate(creature);
    }
    return cc_logs(creature) ? cc_log(creature, "-status: %", name) : Qnil;
}

void cc_remove_status(VALUE creature, VALUE status)
{
    (void)(cc_inlines(creature, REMOVE_STATUS) ? creature_remove_status(creature, status)
                                               : cc_send1(creature, "remove_status", status));
}

CC_APART static VALUE has_status(VALUE creature, VALUE status)
{
    cc_expire_statuses(cc_receiver_for(creature, &(cc_memo){0}));
    bool lowered = cc_follows(HAS_STATUS, lower_case_statuses);
    VALUE name = plain_stored_name(status, lowered);
    if (!name || !cc_is_array(cc_get(creature, status))) {
        return cc_send1(cc_get(creature, status), "include?", stored_name(status, lowered));
    }
    return cc_boolean(lists_ascii(creature, name));
}

static VALUE creature_has_status(VALUE creature, VALUE status)
{
    cc_glance look;
    if (!cc_is_known_ascii(status) || !cc_glance_at(creature, &look) ||
        !cc_glance_nothing_expires(&look) || !cc_glance_at_statuses(&look)) {
        return has_status(creature, status);
    }
    /* Case can matter only where a listed name is as long. */
    for (long at = 0; at < look.status_count; at++) {
        if (cc_length(look.statuses[at]) != cc_length(status)) continue;
        if (cc_has_upper_case(status)) return has_status(creature, status);

        return cc_boolean(cc_glance_has_status(&look, RSTRING_PTR(status), cc_length(status)));
    }
    return Qfalse;
}

VALUE cc_has_status(VALUE creature, VALUE status)
{
    return cc_inlines(creature, HAS_STATUS) ? creature_has_status(creature, status)
                                            : cc_send1(creature, "has_status?", status);
}

static VALUE creature_statuses(VALUE creature)
{
    cc_expire_statuses(cc_receiver_for(creature, &(cc_memo){0}));
    VALUE list = cc_get(creature, status);
    return cc_is_array(list) ? rb_ary_dup(list) : cc_send(list, "dup");
}

static VALUE creature_flag_active(VALUE creature, VALUE key)
{
    VALUE listed = cc_has_status(creature, key);
    if (RTEST(listed)) return listed;
    return cc_ask_crtr_flag(cc_receiver_for(creature, NULL), key);
}

void cc_init_statuses(void)
{
    VALUE methods = cc_method_set("CreatureMethods");
    rb_define_method(methods, "add_status", creature_add_status, -1);
    rb_define_method(methods, "remove_status", creature_remove_status, 1);
    rb_define_method(methods, "has_status?", creature_has_status, 1);
    rb_define_method(methods, "statuses", creature_statuses, 0);
    rb_define_method(methods, "flag_active?", creature_flag_active, 1);
}
