#include "snapshot.h"

#include "core/decimal.h"
#include "debug.h"
#include "registry.h"
#include "statuses.h"
#include "vocabulary.h"

/* Whatever these may do when overridden, only the step-by-step path can honour. */
static const cc_mask INLINED =
    CC_ROLE(ADD_STATUS) | CC_ROLE(REMOVE_STATUS) | CC_ROLE(DEBUG_LEVEL) | CC_ROLE(DEBUG_LOG);

/* Sets of vocabulary rows, gathered while iterating over a Hash. */
typedef struct {
    cc_mask active;
    cc_mask correct;
    int next_row;
    bool readable;
} reading;

/*
 * What a tag would change, and where. The containers are the ones whose types were checked: were
 * String#== redefined, the creature could have others by the time that they are written to.
 */
typedef struct {
    VALUE list;
    VALUE timers;
    VALUE flags;
    cc_mask active;
    cc_mask changing;
} difference;

static cc_mask rows_below(int row)
{
    return row == CC_MOST_NAMES ? ~(cc_mask)0 : CC_BIT(row) - 1;
}

static bool is_one(VALUE string)
{
    return cc_length(string) == 1 && cc_bytes(string)[0] == '1' && cc_is_ascii(string);
}

static int read_attribute(VALUE name, VALUE value, VALUE context)
{
    reading *tag = cc_context(context);
    if (!cc_is_string(name) || !cc_is_string(value)) {
        tag->readable = false;
        return ST_STOP;
    }
    int row = is_one(value) ? cc_number_in(&cc_vocabulary.attributes, name) : CC_NO_NAME;
    if (row != CC_NO_NAME && cc_is_ascii(name)) tag->active |= CC_BIT(row);
    return ST_CONTINUE;
}

/* Flags are stored in the order of their rows. Any found out of that order are simply rewritten. */
static int read_flag(VALUE key, VALUE value, VALUE context)
{
    reading *tag = cc_context(context);
    int row = tag->next_row++;
    if (row >= cc_vocabulary.attributes.count) return ST_STOP;

    if (key == cc_vocabulary.rows[row].meaning && value == cc_boolean(tag->active & CC_BIT(row))) {
        tag->correct |= CC_BIT(row);
    }
    return ST_CONTINUE;
}

static bool read_statuses(VALUE list, cc_mask *listed)
{
    for (long at = 0; at < RARRAY_LEN(list); at++) {
        VALUE status = RARRAY_AREF(list, at);
        if (!cc_is_string(status)) return false;

        int row = cc_number_in(&cc_vocabulary.statuses, status);
        if (row != CC_NO_NAME && cc_is_ascii(status)) *listed |= CC_BIT(row);
    }
    return true;
}

/* What add_status would store: Lich's String#to_s and step A's downcase both make a copy. */
static VALUE as_stored(VALUE status)
{
    bool copied = cc_rules.statuses >= CC_STEP_A ||
                  !rb_method_basic_definition_p(rb_cString, rb_intern("to_s"));
    return copied ? cc_slice(status, cc_whole(status)) : status;
}

static void write_row(const difference *change, int row, cc_once *once)
{
    cc_tag_row entry = cc_vocabulary.rows[row];
    bool active = change->active & CC_BIT(row);
    if (row >= cc_vocabulary.statuses.count) {
        rb_hash_aset(change->flags, entry.meaning, cc_boolean(active));
    } else if (!active) {
        rb_ary_delete(change->list, entry.meaning);
        if (!RHASH_EMPTY_P(change->timers)) rb_hash_delete(change->timers, entry.meaning);
    } else {
        rb_ary_push(change->list, as_stored(entry.meaning));
        if (NIL_P(entry.duration)) return;

        if (once->reading != CC_CLOCK_READ) cc_read_native_clock(once);
        rb_hash_aset(change->timers, entry.meaning, cc_time_after(once, entry.duration));
    }
}

static bool is_writable_hash(VALUE value)
{
    return cc_is_hash(value) && !RB_OBJ_FROZEN_RAW(value);
}

/* False if anything is odd. */
static bool compare(VALUE creature, VALUE attributes, difference *change)
{
    if (!cc_is_ordinary_hash(attributes) || !cc_vocabulary.tags_compiled) return false;

    change->list = cc_get(creature, status);
    change->timers = cc_get(creature, status_timestamps);
    change->flags = cc_get(creature, crtr_flags);
    if (!cc_is_array(change->list) || RB_OBJ_FROZEN_RAW(change->list)) return false;
    if (!is_writable_hash(change->timers) || !is_writable_hash(change->flags)) return false;

    reading tag = {.next_row = cc_vocabulary.statuses.count, .readable = true};
    cc_mask listed = 0;
    rb_hash_foreach(attributes, read_attribute, (VALUE)&tag);
    if (!tag.readable || !read_statuses(change->list, &listed)) return false;

    rb_hash_foreach(change->flags, read_flag, (VALUE)&tag);
    tag.correct |= ~(listed ^ tag.active) & rows_below(cc_vocabulary.statuses.count);
    change->active = tag.active;
    change->changing = ~tag.correct & rows_below(cc_vocabulary.attributes.count);
    return true;
}

static bool starts_a_timer(cc_mask added)
{
    for (int row = 0; added; row++, added >>= 1) {
        if ((added & 1) && !NIL_P(cc_vocabulary.rows[row].duration)) return true;
    }
    return false;
}

/* Makes no call into Ruby between its writes, so no thread ever sees half a snapshot. */
static bool apply_at_once(VALUE creature, VALUE attributes, cc_once *once, bool on_any_clock)
{
    difference change;
    if (!compare(creature, attributes, &change)) return false;
    if (change.changing == 0) return true;

    cc_mask active = change.active;
    cc_mask changing = change.changing;
    if (!on_any_clock && starts_a_timer(changing & active) && !cc_clock_is_native()) return false;

    for (int row = 0; row < CC_MOST_NAMES && changing >> row; row++) {
        if (changing & CC_BIT(row)) write_row(&change, row, once);
    }
    if (cc_rules.statuses >= CC_STEP_A) {
        int stunned = cc_name_find(&cc_vocabulary.statuses, (cc_text) "stunned", strlen("stunned"));
        if (stunned != CC_NO_NAME && (changing & ~active & CC_BIT(stunned))) {
            cc_drop_stun_estimate(creature);
        }
    }
    return true;
}

typedef struct {
    VALUE creature;
    VALUE attributes;
    cc_once *once;
    bool finished;
} sync_job;

static VALUE is_set(const sync_job *job, VALUE attribute)
{
    return cc_send1(cc_map_get(job->attributes, attribute), "==", rb_utf8_str_new_cstr("1"));
}

static void apply_status(const sync_job *job, VALUE attribute, VALUE status)
{
    if (RTEST(is_set(job, attribute))) {
        cc_add_status(job->creature, status, job->once);
    } else if (cc_list_includes(cc_get(job->creature, status), status)) {
        cc_remove_status(job->creature, status);
    }
}

static void apply_flag(const sync_job *job, VALUE attribute, VALUE key)
{
    VALUE creature = job->creature;
    VALUE value = is_set(job, attribute);
    if (cc_send(creature, "debug_level") == cc_symbol("changes") &&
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

static VALUE apply_step_by_step(VALUE context)
{
    sync_job *job = cc_context(context);
    apply_table(job, cc_constant("CRTR_STATUS_FLAGS"), apply_status);
    apply_table(job, cc_constant("CRTR_CLASSIFICATION_FLAGS"), apply_flag);
    job->finished = true;

    VALUE level = cc_send(job->creature, "debug_level");
    if (level != cc_symbol("all") && level != cc_symbol("active")) return Qnil;
    return cc_send1(job->creature, "report_crtr_snapshot", job->attributes);
}

/* Each step can call into Ruby, where the thread may be killed. The rest is then applied here. */
static VALUE finish_if_cut_short(VALUE context)
{
    const sync_job *job = cc_context(context);
    if (!job->finished) apply_at_once(job->creature, job->attributes, &(cc_once){0}, true);
    return Qnil;
}

static VALUE health_attribute, max_health_attribute, hostile_attribute;

static VALUE integer_attribute(VALUE attributes, VALUE name)
{
    VALUE text = cc_map_get(attributes, name);
    int64_t number = 0;
    bool numeric =
        RB_TYPE_P(text, T_STRING) && cc_parse_decimal(cc_bytes(text), cc_whole(text), &number);
    return numeric ? LL2NUM(number) : Qnil;
}

static void note_later_facts(VALUE creature, VALUE attributes, cc_once *once)
{
    cc_touch_seen(creature, once);
    if (cc_rules.snapshots < CC_STEP_C) return;

    VALUE health = integer_attribute(attributes, health_attribute);
    VALUE max_health = integer_attribute(attributes, max_health_attribute);
    bool hostile = cc_rules.snapshots >= CC_STEP_D &&
                   integer_attribute(attributes, hostile_attribute) == INT2FIX(1);
    cc_set(creature, health, health);
    cc_set(creature, max_health, max_health);
    if (hostile) cc_set(creature, ever_hostile, Qtrue);
}

static VALUE apply(VALUE creature, VALUE attributes, cc_once *once)
{
    bool inlined = cc_all_stock(creature, INLINED) && !cc_debugging();
    if (cc_rules.snapshots >= CC_STEP_B) note_later_facts(creature, attributes, once);
    if (inlined && apply_at_once(creature, attributes, once, false)) return Qnil;

    sync_job job = {creature, attributes, once, false};
    return rb_ensure(apply_step_by_step, (VALUE)&job, finish_if_cut_short, (VALUE)&job);
}

VALUE cc_sync(VALUE creature, VALUE attributes, cc_once *once)
{
    if (!cc_is_stock(creature, SYNC)) return cc_send1(creature, "sync_crtr_status", attributes);
    return apply(creature, attributes, once);
}

static VALUE creature_sync_crtr_status(VALUE creature, VALUE attributes)
{
    return apply(creature, attributes, &(cc_once){0});
}

void cc_init_snapshot(void)
{
    cc_keep(&health_attribute, rb_obj_freeze(rb_utf8_str_new_cstr("health")));
    cc_keep(&max_health_attribute, rb_obj_freeze(rb_utf8_str_new_cstr("maxhealth")));
    cc_keep(&hostile_attribute, rb_obj_freeze(rb_utf8_str_new_cstr("hostile")));
    rb_define_method(cc_method_set("CreatureMethods"), "sync_crtr_status",
                     creature_sync_crtr_status, 1);
}
