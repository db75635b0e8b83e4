#include "events/portrait.h"

#include "events/inbox.h"
#include "filters/hit_points.h"
#include "support/clock.h"
#include "support/collections.h"
#include "support/ivars.h"
#include "support/strings.h"

typedef struct {
    VALUE statuses; /* Symbols */
    VALUE expiries; /* each status's Time, or nil; itself nil if there are none */
    VALUE flags;    /* the keys whose values are true */
    VALUE damage;
    VALUE health;
    VALUE max_health;
} likeness;

typedef struct {
    VALUE creature;
    likeness last;
    VALUE estimated_hp; /* false until the creature takes damage */
    bool arriving;
} portrait;

static VALUE portrait_class, dead_flag;

static void portrait_mark(void *data)
{
    const portrait *it = data;
    const VALUE values[] = {it->creature,      it->estimated_hp,   it->last.statuses,
                            it->last.expiries, it->last.flags,     it->last.damage,
                            it->last.health,   it->last.max_health};
    for (size_t at = 0; at < sizeof values / sizeof *values; at++) rb_gc_mark(values[at]);
}

static const rb_data_type_t PORTRAIT_TYPE = {
    .wrap_struct_name = "creature_core/portrait",
    .function = {.dmark = portrait_mark,
                 .dfree = RUBY_TYPED_DEFAULT_FREE}, /* NOLINT(performance-no-int-to-ptr) */
    .flags = RUBY_TYPED_FREE_IMMEDIATELY,
};

static portrait *portrait_of(VALUE self)
{
    return rb_check_typeddata(self, &PORTRAIT_TYPE);
}

static long position_in(VALUE list, VALUE item)
{
    for (long at = 0; at < RARRAY_LEN(list); at++) {
        if (RARRAY_AREF(list, at) == item) return at;
    }
    return -1;
}

static bool has_lapsed(VALUE expiry, const cc_memo *memo)
{
    struct timespec instant;
    bool clock_read = memo->reading == CC_CLOCK_READ || memo->reading == CC_STUB_READ;
    return clock_read && cc_instant_of(expiry, &instant) && !cc_is_before(memo->now, instant);
}

static VALUE timers_of(VALUE creature)
{
    VALUE timers = cc_get(creature, status_timestamps);
    return RB_TYPE_P(timers, T_HASH) && !RHASH_EMPTY_P(timers) ? timers : Qnil;
}

static VALUE symbol_of(VALUE status)
{
    if (RB_SYMBOL_P(status)) return status;

    bool valid = cc_is_string(status) && rb_enc_str_coderange(status) != RUBY_ENC_CODERANGE_BROKEN;
    return valid ? rb_str_intern(status) : Qnil;
}

static void read_statuses(VALUE creature, const cc_memo *memo, likeness *now)
{
    VALUE list = cc_get(creature, status);
    VALUE timers = timers_of(creature);
    for (long at = 0; RB_TYPE_P(list, T_ARRAY) && at < RARRAY_LEN(list); at++) {
        VALUE status = RARRAY_AREF(list, at);
        VALUE name = symbol_of(status);
        if (NIL_P(name) || position_in(now->statuses, name) >= 0) continue;

        VALUE expiry = NIL_P(timers) ? Qnil : rb_hash_lookup(timers, status);
        if (has_lapsed(expiry, memo)) continue;

        if (!NIL_P(expiry) && NIL_P(now->expiries)) now->expiries = rb_ary_new();
        if (!NIL_P(expiry)) rb_ary_store(now->expiries, RARRAY_LEN(now->statuses), expiry);
        rb_ary_push(now->statuses, name);
    }
}

static int collect_true_flag(VALUE key, VALUE value, VALUE keys)
{
    if (RTEST(value)) rb_ary_push(keys, key);
    return ST_CONTINUE;
}

static likeness read_likeness(VALUE creature, const cc_memo *memo)
{
    likeness now = {rb_ary_new(),
                    Qnil,
                    rb_ary_new(),
                    cc_get(creature, damage_taken),
                    cc_get(creature, health),
                    cc_get(creature, max_health)};
    read_statuses(creature, memo, &now);

    VALUE flags = cc_get(creature, crtr_flags);
    if (RB_TYPE_P(flags, T_HASH)) rb_hash_foreach(flags, collect_true_flag, now.flags);
    return now;
}

static bool is_number(VALUE value)
{
    return RB_INTEGER_TYPE_P(value) || RB_FLOAT_TYPE_P(value);
}

/* Only GemStone's creatures count damage, and only they die of it. */
static bool is_dead(const likeness *state, VALUE estimated_hp)
{
    if (position_in(state->flags, dead_flag) >= 0) return true;
    if (!is_number(state->damage)) return false;
    if (cc_are_server_figures(state->health, state->max_health)) return NUM2DBL(state->health) <= 0;
    return is_number(estimated_hp) && NUM2DBL(state->damage) >= NUM2DBL(estimated_hp);
}

void cc_prepare_portrait(VALUE creature, cc_memo *memo)
{
    if (!NIL_P(timers_of(creature))) cc_now(memo, &(struct timespec){0});
}

VALUE cc_portrait_new(VALUE creature, bool arriving, const cc_memo *memo)
{
    portrait *it = NULL;
    VALUE self = TypedData_Make_Struct(portrait_class, portrait, &PORTRAIT_TYPE, it);
    likeness now = read_likeness(creature, memo);
    *it = (portrait){creature, now, Qfalse, arriving};
    return self;
}

void cc_portrait_settle(VALUE self)
{
    portrait_of(self)->arriving = false;
}

bool cc_portrait_has_timers(VALUE self)
{
    return !NIL_P(portrait_of(self)->last.expiries);
}

/* A timer that ran out is reported even if its status has been added again since. */
static bool still_stands(const likeness *last, long position, const cc_memo *memo)
{
    return position >= 0 &&
           (NIL_P(last->expiries) || !has_lapsed(rb_ary_entry(last->expiries, position), memo));
}

static int report_statuses(VALUE host, const portrait *it, const likeness *now, const cc_memo *memo)
{
    int count = 0;
    for (long at = 0; at < RARRAY_LEN(it->last.statuses); at++) {
        VALUE name = RARRAY_AREF(it->last.statuses, at);
        if (still_stands(&it->last, at, memo) && position_in(now->statuses, name) >= 0) continue;

        cc_post(host, CC_STATUS_REMOVED, it->creature, name, Qfalse);
        count++;
    }
    for (long at = 0; at < RARRAY_LEN(now->statuses); at++) {
        VALUE name = RARRAY_AREF(now->statuses, at);
        if (still_stands(&it->last, position_in(it->last.statuses, name), memo)) continue;

        cc_post(host, CC_STATUS_ADDED, it->creature, name, Qtrue);
        count++;
    }
    return count;
}

typedef struct {
    VALUE host;
    const portrait *it;
    int count;
} flag_report;

static int report_flag(VALUE key, VALUE value, VALUE context)
{
    flag_report *report = cc_context(context);
    if (RTEST(value) == (position_in(report->it->last.flags, key) >= 0)) return ST_CONTINUE;

    cc_post(report->host, CC_FLAG_CHANGED, report->it->creature, key, value);
    report->count++;
    return ST_CONTINUE;
}

static int report_flags_and_death(VALUE host, const portrait *it, const likeness *now)
{
    flag_report report = {host, it, 0};
    VALUE flags = cc_get(it->creature, crtr_flags);
    if (RB_TYPE_P(flags, T_HASH)) rb_hash_foreach(flags, report_flag, (VALUE)&report);
    if (!is_dead(now, it->estimated_hp) || is_dead(&it->last, it->estimated_hp))
        return report.count;

    cc_post(host, CC_DIED, it->creature, Qnil, Qnil);
    return report.count + 1;
}

static bool has_same_statuses(const portrait *it)
{
    VALUE list = cc_get(it->creature, status);
    if (!cc_is_array(list) || RARRAY_LEN(list) != RARRAY_LEN(it->last.statuses)) return false;

    for (long at = 0; at < RARRAY_LEN(list); at++) {
        VALUE status = RARRAY_AREF(list, at);
        VALUE name = rb_sym2str(RARRAY_AREF(it->last.statuses, at));
        if (!cc_is_string(status) || !RTEST(rb_str_equal(status, name))) return false;
    }
    return true;
}

static int find_changed_flag(VALUE key, VALUE value, VALUE context)
{
    flag_report *report = cc_context(context);
    if (RTEST(value) && position_in(report->it->last.flags, key) < 0) report->count = -1;
    if (RTEST(value) && report->count >= 0) report->count++;
    return ST_CONTINUE;
}

/* Every prompt asks this of every creature, so it allocates nothing. False may be a false alarm. */
static bool is_unchanged(const portrait *it)
{
    VALUE creature = it->creature;
    VALUE flags = cc_get(creature, crtr_flags);
    if (!NIL_P(it->last.expiries) || !cc_is_empty_hash(cc_get(creature, status_timestamps)) ||
        !cc_is_hash(flags) || cc_get(creature, damage_taken) != it->last.damage ||
        cc_get(creature, health) != it->last.health ||
        cc_get(creature, max_health) != it->last.max_health) {
        return false;
    }
    flag_report report = {Qnil, it, 0};
    cc_each_pair(flags, find_changed_flag, (VALUE)&report);
    return report.count == RARRAY_LEN(it->last.flags) && has_same_statuses(it);
}

bool cc_report_changes(VALUE host, VALUE self)
{
    portrait *it = portrait_of(self);
    if (is_unchanged(it)) return false;

    cc_memo memo = {0};
    VALUE damage = cc_get(it->creature, damage_taken);
    if (!it->estimated_hp && RTEST(damage) && damage != INT2FIX(0)) {
        it->estimated_hp = cc_send1(cc_native, "estimated_hp", it->creature);
    }
    if (!NIL_P(it->last.expiries)) cc_now(&memo, &(struct timespec){0});
    cc_prepare_portrait(it->creature, &memo);

    likeness now = read_likeness(it->creature, &memo);
    bool found_dead = it->arriving && is_dead(&now, it->estimated_hp);
    int count = found_dead ? 0 : report_statuses(host, it, &now, &memo);
    if (!it->arriving) count += report_flags_and_death(host, it, &now);
    it->last = now;
    RB_GC_GUARD(self);
    return count > 0;
}

void cc_init_portrait(void)
{
    cc_keep(&portrait_class, cc_native_class("Portrait"));
    cc_keep(&dead_flag, cc_symbol("dead"));
}
