#include "events/records.h"

#include "events/deaths.h"
#include "events/guard.h"
#include "events/inbox.h"
#include "support/collections.h"
#include "support/ivars.h"

static VALUE record_class;

static void record_mark(void *data)
{
    const cc_record *record = data;
    rb_gc_mark(record->self);
    rb_gc_mark(record->creature);
    rb_gc_mark(record->state.statuses);
    rb_gc_mark(record->state.current_hp);
    rb_gc_mark(record->state.assessed_at);
    rb_gc_mark(record->state.conditions);
}

static const rb_data_type_t RECORD_TYPE = {
    .wrap_struct_name = "creature_core/record",
    .function = {.dmark = record_mark,
                 .dfree = RUBY_TYPED_DEFAULT_FREE}, /* NOLINT(performance-no-int-to-ptr) */
    .flags = RUBY_TYPED_FREE_IMMEDIATELY,
};

cc_record *cc_record_for(cc_room *room, VALUE creature)
{
    for (long at = 0; at < RARRAY_LEN(room->records); at++) {
        if (cc_record_at(room->records, at)->creature == creature)
            return cc_record_at(room->records, at);
    }
    cc_record *record = NULL;
    VALUE self = TypedData_Make_Struct(record_class, cc_record, &RECORD_TYPE, record);
    *record = (cc_record){self, room, creature, .state.statuses = rb_ary_new()};
    rb_ary_push(room->records, self);
    return record;
}

static void post(const cc_record *record, cc_event_type type, VALUE name, VALUE active)
{
    cc_post_event(record->room->inboxes, type, record->creature, name, active);
}

static void post_missing(const cc_record *record, VALUE names, VALUE others, cc_event_type type)
{
    for (long at = 0; names != others && at < RARRAY_LEN(names); at++) {
        if (cc_has_identical(others, RARRAY_AREF(names, at))) continue;
        post(record, type, RARRAY_AREF(names, at), cc_boolean(type == CC_EVENT_status_added));
    }
}

static void post_details(const cc_record *record, const cc_state *last, const cc_state *now)
{
    bool first_tag = record->newcomer && now->tagged;
    if (last->current_hp && now->current_hp && last->current_hp != now->current_hp && !first_tag) {
        post(record, CC_EVENT_hp_changed, Qnil, Qnil);
    }
    /* The conditions tell two assesses apart where a test has stopped the clock. */
    if (last->assessed_at && RTEST(now->assessed_at) &&
        (last->assessed_at != now->assessed_at || last->conditions != now->conditions)) {
        post(record, CC_EVENT_assessed, Qnil, Qnil);
    }
}

static void post_differences(const cc_record *record, const cc_state *last, const cc_state *now)
{
    post_missing(record, last->statuses, now->statuses, CC_EVENT_status_removed);
    post_missing(record, now->statuses, last->statuses, CC_EVENT_status_added);
    uint64_t changed = record->newcomer ? 0 : last->flags ^ now->flags;
    for (long at = 0; changed; at++, changed >>= 1) {
        VALUE active = cc_boolean((now->flags >> at) & 1);
        if (changed & 1)
            post(record, CC_EVENT_flag_changed, rb_ary_entry(record->room->flags, at), active);
    }
    if (record->room->detailed) post_details(record, last, now);
}

static void update_record(cc_record *record, bool by_listener)
{
    cc_state now = record->state;
    if (!cc_read_state(record, by_listener, &now)) return;
    if (now.look < record->state.look) return; /* another thread has told of a later state */

    if (now.hit_points == CC_NOT_ASKED) now.hit_points = record->state.hit_points;
    if (!now.current_hp && record->room->detailed) now.current_hp = record->state.current_hp;

    bool first_tag = record->newcomer && now.tagged;
    bool came_dead = first_tag && cc_shows_death(record->room, &now);
    if (record->present && !came_dead) post_differences(record, &record->state, &now);
    if (record->present && cc_take_death(record, &now, first_tag))
        post(record, CC_EVENT_died, Qnil, Qnil);
    if (now.tagged) record->newcomer = false;
    record->state = now;
}

static VALUE update_for_writer(VALUE record)
{
    update_record(cc_context(record), false);
    return Qnil;
}

/* The guard would take longer than reading an ordinary creature does. */
void cc_look(cc_record *record)
{
    if (cc_reads_without_ruby(record)) {
        update_record(record, false);
    } else {
        cc_guard(record->room->inboxes, update_for_writer, record);
    }
}

/* A write that is under way will look for itself. */
static void look_if_idle(cc_record *record)
{
    if (record->writes == 0) cc_look(record);
}

static void leave(cc_record *record)
{
    if (record->present) {
        cc_note_exit(record);
        post(record, CC_EVENT_left, Qnil, Qnil);
    }
    record->present = record->tagged = false;
}

void cc_admit(cc_record *record, VALUE present)
{
    if (!cc_has_identical(present, record->creature)) return;

    /* Whoever had this id leaves first, or a script that goes by id would drop the newcomer. */
    VALUE id = cc_get(record->creature, id);
    VALUE records = record->room->records;
    for (long at = 0; RB_INTEGER_TYPE_P(id) && !record->present && at < RARRAY_LEN(records); at++) {
        cc_record *other = cc_record_at(records, at);
        if (!other->present || !rb_eql(id, cc_get(other->creature, id))) continue;

        VALUE held = other->self;
        look_if_idle(other);
        leave(other);
        RB_GC_GUARD(held);
    }
    /* Another thread may have let it in meanwhile, or have found it gone. */
    if (record->present || !cc_has_identical(records, record->self)) return;

    record->present = record->newcomer = true;
    cc_note_entry(record);
    post(record, CC_EVENT_entered, Qnil, Qnil);
}

void cc_settle_records(cc_room *room, VALUE present)
{
    cc_follow_moves(room);
    for (long at = 0; at < RARRAY_LEN(present); at++) cc_record_for(room, RARRAY_AREF(present, at));

    VALUE records = cc_list_copy(room->records);
    for (long at = 0; at < RARRAY_LEN(records); at++) {
        cc_record *record = cc_record_at(records, at);
        bool listed = cc_has_identical(present, record->creature);
        if (listed || record->present) look_if_idle(record);
        if (!listed) leave(record);
        if (listed) cc_note_listing(record);
        if (record->writes > 0) continue;

        if (listed) cc_admit(record, present);
        if (!listed) rb_ary_delete(room->records, record->self);
        record->newcomer = false;
    }
    RB_GC_GUARD(records);
}

void cc_look_again(const cc_room *room)
{
    VALUE records = cc_list_copy(room->records);
    for (long at = 0; at < RARRAY_LEN(records); at++) {
        cc_record *record = cc_record_at(records, at);
        if (record->present && record->writes == 0) update_record(record, true);
    }
    RB_GC_GUARD(records);
}

void cc_init_records(void)
{
    cc_keep(&record_class, cc_native_class("Record"));
}
