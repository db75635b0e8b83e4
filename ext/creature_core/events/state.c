#include "events/state.h"

#include "filters/hit_points.h"
#include "flags/classification.h"
#include "support/clock.h"
#include "support/strings.h"

static VALUE checked(VALUE value, VALUE klass, const char *what)
{
    if (CLASS_OF(value) == klass || RTEST(rb_obj_is_kind_of(value, klass))) return value;
    rb_raise(rb_eTypeError, "%s is of class %s, not %s", what, rb_obj_classname(value),
             rb_class2name(klass));
}

/* Lich's `statuses` would also delete those that have run out. */
static VALUE running_statuses(const cc_receiver *it, bool *timed)
{
    VALUE list = checked(cc_get(it->creature, status), rb_cArray, "@status");
    VALUE timers = cc_get(it->creature, status_timestamps);
    if (!RTEST(timers) || cc_is_empty_hash(timers)) return list;

    checked(timers, rb_cHash, "@status_timestamps");
    VALUE running = rb_ary_new();
    for (long at = 0; at < RARRAY_LEN(list); at++) {
        VALUE status = RARRAY_AREF(list, at);
        VALUE timer = rb_hash_lookup(timers, status);
        struct timespec end;
        if (!NIL_P(timer) && cc_instant_of(checked(timer, rb_cTime, "a status's timer"), &end)) {
            if (!cc_is_before(it->memo->now, end)) continue;
            *timed = true;
        }
        rb_ary_push(running, status);
    }
    return running;
}

static bool statuses_equal(VALUE list, VALUE symbols)
{
    if (RARRAY_LEN(list) != RARRAY_LEN(symbols)) return false;
    for (long at = 0; at < RARRAY_LEN(list); at++) {
        VALUE status = RARRAY_AREF(list, at);
        VALUE name = rb_sym2str(RARRAY_AREF(symbols, at));
        if (!cc_is_string(status) || !RTEST(rb_str_equal(status, name))) return false;
    }
    return true;
}

static VALUE symbols_of(VALUE list)
{
    VALUE symbols = rb_ary_new_capa(RARRAY_LEN(list));
    for (long at = 0; at < RARRAY_LEN(list); at++) {
        VALUE name = RARRAY_AREF(list, at);
        if (RB_TYPE_P(name, T_STRING) && rb_enc_str_coderange(name) != RUBY_ENC_CODERANGE_BROKEN) {
            name = rb_str_intern(name);
        }
        if (RB_SYMBOL_P(name) && !cc_has_identical(symbols, name)) rb_ary_push(symbols, name);
    }
    return symbols;
}

/* It has none of the creature's singleton methods, and no timers. */
static VALUE copy_of(VALUE creature, VALUE statuses)
{
    VALUE flags = cc_get(creature, crtr_flags);
    if (cc_is_hash(flags)) flags = rb_hash_dup(flags);
    statuses = rb_ary_dup(statuses);

    VALUE copy = rb_obj_dup(creature);
    cc_set(copy, status, statuses);
    cc_set(copy, status_timestamps, rb_hash_new());
    cc_set(copy, crtr_flags, flags);
    return copy;
}

/* A tag stores the flags in the table's order, which spares a search for each. */
static uint64_t read_flags(const cc_room *room, cc_receiver it)
{
    VALUE stored = cc_get(it.creature, crtr_flags);
    if (cc_is_scripted(room, CC_PART_flags)) {
        checked(stored, rb_cHash, "@crtr_flags");
        cc_methods_add(&it.inlinable, CC_METHOD_CRTR_FLAG);
        cc_methods_add(&it.inlinable, CC_METHOD_TAGGED);
    }
    bool direct = cc_reads_flags_directly(&it.inlinable) && cc_is_hash(stored);
    cc_pair_buffer buffer;
    cc_pairs pairs = direct ? cc_read_pairs(stored, buffer) : (cc_pairs){0};
    if (direct && pairs.count == 0 && cc_pairs_of(stored, &pairs)) {
        VALUE inferred = cc_get(it.creature, inferred_crtr_flags);
        if (NIL_P(inferred) || cc_is_empty_hash(inferred)) return 0;
    }

    long at = 0;
    VALUE names = room->flags; /* another thread may give the room a new list during a call below */
    long count = RARRAY_LEN(names);
    uint64_t flags = 0;
    for (; at < count && at < pairs.count; at++) {
        const VALUE *pair = pairs.first_key + (at * pairs.stride);
        if (pair[0] != RARRAY_AREF(names, at)) break;
        flags |= (uint64_t)RTEST(pair[1]) << at;
    }
    for (; at < count; at++) {
        flags |= (uint64_t)RTEST(cc_crtr_flag(&it, RARRAY_AREF(names, at))) << at;
    }
    return flags;
}

/* Lich 5.20 has no method that tells. Every tag stores all of the flags. */
static bool has_had_a_tag(VALUE creature)
{
    VALUE flags = cc_get(creature, crtr_flags);
    return cc_is_hash(flags) && cc_hash_size(flags) > 0;
}

static bool is_out_of_hit_points(const cc_room *room, const cc_receiver *it)
{
    if (cc_is_unhurt(it)) return false;
    if (!cc_is_scripted(room, CC_PART_dead)) return RTEST(cc_is_dead(it));
    return RTEST(cc_send1(cc_send(it->creature, "current_hp"), "<=", INT2FIX(0)));
}

static void read_assess(VALUE creature, cc_state *state)
{
    state->assessed_at = cc_get(creature, enriched_at);
    state->conditions = cc_get(creature, conditions);
}

/* A number that is equal to the last is given as that very object. */
static VALUE read_current_hp(const cc_record *record, const cc_receiver *it)
{
    VALUE hp = cc_current_hp(it);
    VALUE last = record->state.current_hp;
    return !RB_FIXNUM_P(hp) && RTEST(rb_equal(hp, last)) ? last : hp;
}

static void read_games_word(const cc_room *room, VALUE creature, cc_state *state)
{
    state->from_game = has_had_a_tag(creature);
    state->hit_points = CC_NOT_ASKED;
    if (state->from_game && room == &cc_rooms[CC_GEMSTONE]) {
        state->hit_points = cc_server_says_dead(creature) ? CC_NO_HIT_POINTS : CC_HAS_HIT_POINTS;
    }
}

static bool needs_hit_points(const cc_room *room, const cc_state *state, bool by_listener)
{
    return room == &cc_rooms[CC_GEMSTONE] && (room->detailed || !state->from_game) &&
           (by_listener || !cc_is_scripted(room, CC_PART_hit_points));
}

/* Lich's answer may be an estimate, which kills only a creature that has had no tag. */
static void ask_hit_points(const cc_record *record, const cc_receiver *it, cc_state *state)
{
    const cc_room *room = record->room;
    if (!state->from_game) {
        state->hit_points = is_out_of_hit_points(room, it) ? CC_NO_HIT_POINTS : CC_HAS_HIT_POINTS;
    }
    if (room->detailed) state->current_hp = read_current_hp(record, it);
}

/* Whether C can read as much of the hit points as `room` needs, and call no method of `it`. */
static bool knows_enough_hit_points(const cc_room *room, const cc_receiver *it)
{
    return (!room->detailed && cc_is_unhurt(it)) || cc_knows_hit_points(it);
}

/* Whether `creature` has no timer, and its statuses and flags are as a tag leaves them. */
static bool has_plain_state(const cc_room *room, VALUE creature)
{
    VALUE flags = cc_get(creature, crtr_flags);
    return cc_is_array(cc_get(creature, status)) &&
           cc_is_empty_hash(cc_get(creature, status_timestamps)) && cc_is_hash(flags) &&
           cc_hash_size(flags) >= (size_t)RARRAY_LEN(room->flags);
}

static bool inlines_statuses(const cc_receiver *it)
{
    return cc_may_inline(it, STATUSES) && cc_may_inline(it, EXPIRE_STATUSES);
}

bool cc_reads_without_ruby(const cc_record *record)
{
    const cc_room *room = record->room;
    const cc_class_info *info = cc_known_class(CLASS_OF(record->creature));
    if (!info) return false;

    cc_receiver it = {record->creature, info->inlinable, NULL};
    if (!inlines_statuses(&it) || !cc_reads_flags_directly(&it.inlinable)) return false;
    if (!has_plain_state(room, it.creature)) return false;
    if (room == &cc_rooms[CC_DRAGONREALMS]) return true;
    if (!room->detailed && has_had_a_tag(it.creature)) return true;

    cc_glance look;
    return cc_glance_at(it.creature, &look) && cc_glance_not_dead(&look);
}

bool cc_read_state(cc_record *record, bool by_listener, cc_state *state)
{
    const cc_room *room = record->room;
    cc_receiver it = *cc_receiver_for(record->creature, &(cc_memo){0});
    if (!cc_is_empty_hash(cc_get(it.creature, status_timestamps)))
        cc_now(it.memo, &(struct timespec){0});
    if (record->tags > 0) return false;

    /* No other thread runs from here until the creature has been read or copied. */
    *state = (cc_state){state->statuses, .look = ++record->looks, .tagged = record->tagged};
    if (room->detailed && room == &cc_rooms[CC_DRAGONREALMS]) read_assess(it.creature, state);
    read_games_word(room, it.creature, state);
    VALUE list = running_statuses(&it, &state->timed);
    bool asks_hp = needs_hit_points(room, state, by_listener);
    bool inlined = inlines_statuses(&it);
    if (!inlined || !cc_reads_flags_directly(&it.inlinable) ||
        (asks_hp && !knows_enough_hit_points(room, &it))) {
        VALUE copy = copy_of(it.creature, list);
        it = *cc_receiver_for(copy, it.memo);
        bool asks = !inlined && !cc_is_scripted(room, CC_PART_statuses);
        list = cc_list_copy(asks ? cc_send(copy, "statuses") : cc_get(copy, status));
    }
    if (!statuses_equal(list, state->statuses)) state->statuses = symbols_of(list);
    state->flags = read_flags(room, it);
    if (asks_hp) ask_hit_points(record, &it, state);
    return true;
}
