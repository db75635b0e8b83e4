#include "flags/status_tag.h"

#include "core/decimal.h"
#include "flags/flag_tables.h"
#include "flags/statuses.h"
#include "flags/tag_difference.h"
#include "registry/sighting.h"
#include "support/debug.h"
#include "support/revisions.h"

static VALUE health_attribute, max_health_attribute, one, hostile_flag;

typedef struct {
    VALUE creature;
    VALUE attributes;
    cc_memo *memo;
    cc_methods inlinable; /* as the tag began, since asking later could call Ruby */
    cc_tag_part part;
    bool whole_method; /* and not only loops inside a sync_crtr_status that is Lich's */
    enum { UNDERWAY, FINISHED, CUT_SHORT } progress;
} sync_job;

static bool reads_health(const sync_job *job)
{
    return job->whole_method && cc_follows(SYNC, server_health);
}

static VALUE creature_strict_crtr_integer(VALUE creature, VALUE text)
{
    if (!RB_TYPE_P(text, T_STRING)) return Qnil;
    if (!cc_is_ascii(text)) {
        if (rb_enc_str_coderange(text) != RUBY_ENC_CODERANGE_BROKEN)
            cc_mark_non_ascii(text); /* may raise */
        return Qnil;
    }
    int64_t number = 0;
    if (cc_parse_decimal(cc_bytes(text), cc_whole(text), &number)) return LL2NUM(number);
    return cc_is_signed_digits(cc_bytes(text), cc_whole(text)) ? rb_str_to_inum(text, 10, false)
                                                               : Qnil;
}

static VALUE integer_attribute(const sync_job *job, VALUE name)
{
    VALUE text = cc_map_get(job->attributes, name);
    return cc_inlines(job->creature, STRICT_INTEGER)
               ? creature_strict_crtr_integer(job->creature, text)
               : cc_send1(job->creature, "strict_crtr_integer", text);
}

static void remember_hostility(const sync_job *job)
{
    if (!job->whole_method || !cc_follows(SYNC, remembered_hostility)) return;
    if (cc_get(job->creature, ever_hostile) == Qtrue) return;

    if (RTEST(cc_map_get_symbol(cc_get(job->creature, crtr_flags), hostile_flag))) {
        cc_set(job->creature, ever_hostile, Qtrue);
    }
}

static void write_health(VALUE creature, VALUE health_text, VALUE max_health_text)
{
    VALUE health = NIL_P(health_text) ? Qnil : creature_strict_crtr_integer(creature, health_text);
    VALUE most =
        NIL_P(max_health_text) ? Qnil : creature_strict_crtr_integer(creature, max_health_text);
    cc_set(creature, health, health);
    cc_set(creature, max_health, most);
}

static bool ends_a_stun(const cc_tag_difference *change)
{
    return (change->changing & ~change->active & cc_tables.stunned_row) != 0;
}

static bool stun_estimate_can_wait(const sync_job *job)
{
    return cc_stun_estimate_can_wait(&(cc_receiver){job->creature, job->inlinable, job->memo});
}

/*
 * False if the tag must go step by step. A hook on respond_to? or a replaced Time.now may let other
 * threads run, so the statuses are compared again after either. Each is asked once.
 */
static bool prepare(const sync_job *job, cc_tag_difference *change)
{
    if (!cc_read_tag(job->attributes, change)) return false;

    bool estimate_can_wait = job->progress == CUT_SHORT;
    uint64_t calls = 0;
    while (!cc_no_call_since(calls)) {
        calls = cc_ruby_calls;
        if (!cc_compare_statuses(job->creature, job->part, change)) return false;
        if (ends_a_stun(change) && !estimate_can_wait) {
            estimate_can_wait = stun_estimate_can_wait(job);
            if (!estimate_can_wait) return false;
        }
        if (cc_starts_a_timer(change) && !cc_now(job->memo, &(struct timespec){0})) return false;
    }
    if (job->part & CC_CLASSIFICATION) cc_compare_flags(change);
    return true;
}

static bool apply_at_once(const sync_job *job)
{
    cc_tag_difference change;
    if (!prepare(job, &change)) return false;

    if (reads_health(job)) write_health(job->creature, change.health, change.max_health);
    if (change.changing) cc_write_tag(&change, job->memo);
    remember_hostility(job);

    /* Otherwise `prepare` has found that there is no estimate. */
    bool estimates = cc_may_inline(job, CLEAR_STUN_ESTIMATE) || job->progress == CUT_SHORT;
    if (estimates && ends_a_stun(&change)) cc_drop_stun_estimate(job->creature);
    return true;
}

/* Whatever these may do when overridden, only the step-by-step path can honour. */
static bool inlines_every_step(const sync_job *job)
{
    if (reads_health(job) && !cc_may_inline(job, STRICT_INTEGER)) return false;
    if ((job->part & CC_CLASSIFICATION) && !cc_may_inline(job, DEBUG_LEVEL)) return false;
    return !(job->part & CC_STATUSES) ||
           (cc_may_inline(job, ADD_STATUS) && cc_may_inline(job, REMOVE_STATUS) &&
            cc_may_inline(job, DEBUG_LOG));
}

static bool may_apply_at_once(const sync_job *job)
{
    return inlines_every_step(job) && !cc_debugging();
}

static VALUE is_set(const sync_job *job, VALUE attribute)
{
    return cc_send1(cc_map_get(job->attributes, attribute), "==", one);
}

static void apply_status(const sync_job *job, VALUE attribute, VALUE status)
{
    if (RTEST(is_set(job, attribute))) {
        cc_add_status(job->creature, status, job->memo);
    } else if (cc_list_includes(cc_get(job->creature, status), status)) {
        cc_remove_status(job->creature, status);
    }
}

static bool is_quiet(VALUE creature)
{
    return cc_inlines(creature, DEBUG_LEVEL) && !cc_debugging();
}

static void apply_flag(const sync_job *job, VALUE attribute, VALUE key)
{
    VALUE creature = job->creature;
    VALUE value = is_set(job, attribute);
    if (!is_quiet(creature) && cc_send(creature, "debug_level") == cc_symbol("changes") &&
        !RTEST(rb_equal(cc_map_get(cc_get(creature, crtr_flags), key), value))) {
        cc_log(creature, "~flag: %=%", key, value);
    }
    cc_map_set(cc_get(creature, crtr_flags), key, value);
}

static void apply_table(const sync_job *job, VALUE table,
                        void (*apply)(const sync_job *, VALUE, VALUE))
{
    VALUE pairs = cc_list_copy(table);
    for (long at = 0; at < RARRAY_LEN(pairs); at++) {
        VALUE pair = rb_Array(RARRAY_AREF(pairs, at));
        apply(job, rb_ary_entry(pair, 0), rb_ary_entry(pair, 1));
    }
}

static VALUE report(VALUE creature, VALUE attributes)
{
    VALUE level = is_quiet(creature) ? Qnil : cc_send(creature, "debug_level");
    if (level != cc_symbol("all") && level != cc_symbol("active")) return Qnil;
    return cc_send1(creature, "report_crtr_snapshot", attributes);
}

static VALUE apply_step_by_step(VALUE context)
{
    sync_job *job = cc_context(context);
    if (reads_health(job)) {
        cc_set(job->creature, health, integer_attribute(job, health_attribute));
        cc_set(job->creature, max_health, integer_attribute(job, max_health_attribute));
    }
    apply_table(job, cc_tables.status_flags, apply_status);
    apply_table(job, cc_tables.classification_flags, apply_flag);
    remember_hostility(job);
    job->progress = FINISHED;
    return report(job->creature, job->attributes);
}

/* Each step can call into Ruby, where the thread may be killed. The rest is then applied here. */
static VALUE finish_if_cut_short(VALUE context)
{
    sync_job *job = cc_context(context);
    if (job->progress == FINISHED) return Qnil;

    /* An override that raises has the last word on the rest of the tag. */
    bool raised = RB_TYPE_P(rb_errinfo(), T_OBJECT);
    if (raised && (!inlines_every_step(job) || !stun_estimate_can_wait(job))) return Qnil;

    job->progress = CUT_SHORT;
    if (job->memo->reading != CC_STUB_READ) cc_read_native_clock(job->memo);
    apply_at_once(job);
    return Qnil;
}

static VALUE apply(VALUE creature, VALUE attributes, cc_memo *memo)
{
    if (cc_follows(SYNC, sightings)) cc_touch_seen(creature, memo);

    cc_methods inlinable = cc_class_info_for(creature)->inlinable;
    sync_job job = {creature, attributes, memo, inlinable, CC_WHOLE_TAG, true, UNDERWAY};
    if (may_apply_at_once(&job) && apply_at_once(&job)) return Qnil;
    return rb_ensure(apply_step_by_step, (VALUE)&job, finish_if_cut_short, (VALUE)&job);
}

VALUE cc_sync(VALUE creature, VALUE attributes, cc_memo *memo)
{
    if (!cc_inlines(creature, SYNC)) return cc_send1(creature, "sync_crtr_status", attributes);
    return apply(creature, attributes, memo);
}

static VALUE creature_sync_crtr_status(VALUE creature, VALUE attributes)
{
    return apply(creature, attributes, &(cc_memo){0});
}

/*
 * Runs `part` of the loops of a sync_crtr_status that is otherwise Lich's, over the tables that it
 * names. Like a loop, it returns its table.
 */
static VALUE apply_loops(VALUE creature, VALUE attributes, cc_tag_part part, VALUE statuses,
                         VALUE flags)
{
    cc_methods inlinable = cc_class_info_for(creature)->inlinable;
    sync_job job = {creature, attributes, &(cc_memo){0}, inlinable, part, false, UNDERWAY};
    bool compiled = statuses == cc_tables.status_flags && flags == cc_tables.classification_flags;
    if (!compiled || !may_apply_at_once(&job) || !apply_at_once(&job)) {
        if (part & CC_STATUSES) apply_table(&job, statuses, apply_status);
        if (part & CC_CLASSIFICATION) apply_table(&job, flags, apply_flag);
    }
    return part == CC_STATUSES ? statuses : flags;
}

static VALUE native_apply_statuses(VALUE native, VALUE creature, VALUE attributes, VALUE table)
{
    return apply_loops(creature, attributes, CC_STATUSES, table, cc_tables.classification_flags);
}

static VALUE native_apply_classification(VALUE native, VALUE creature, VALUE attributes,
                                         VALUE table)
{
    return apply_loops(creature, attributes, CC_CLASSIFICATION, cc_tables.status_flags, table);
}

static VALUE native_apply_tag(VALUE native, VALUE creature, VALUE attributes, VALUE statuses,
                              VALUE flags)
{
    return apply_loops(creature, attributes, CC_WHOLE_TAG, statuses, flags);
}

static VALUE native_report_tag(VALUE native, VALUE creature, VALUE attributes)
{
    return report(creature, attributes);
}

void cc_init_status_tag(void)
{
    cc_keep(&health_attribute, cc_literal("health"));
    cc_keep(&max_health_attribute, cc_literal("maxhealth"));
    cc_keep(&one, cc_literal("1"));
    cc_keep(&hostile_flag, cc_symbol("hostile"));
    rb_define_singleton_method(cc_native, "apply_statuses", native_apply_statuses, 3);
    rb_define_singleton_method(cc_native, "apply_classification", native_apply_classification, 3);
    rb_define_singleton_method(cc_native, "apply_tag", native_apply_tag, 4);
    rb_define_singleton_method(cc_native, "report_tag", native_report_tag, 2);

    VALUE methods = cc_method_set("CreatureMethods");
    rb_define_method(methods, "sync_crtr_status", creature_sync_crtr_status, 1);
    rb_define_private_method(methods, "strict_crtr_integer", creature_strict_crtr_integer, 1);
}
