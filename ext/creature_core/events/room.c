/* Each game's room: who is on its roster, and when that is whole. */
#include "events/events.h"

#include "registry/registry.h"
#include "registry/roster.h"
#include "support/ivars.h"

cc_room cc_rooms[CC_GAMES];

#define GET(name) rb_attr_get(room->journal, rb_intern("@" #name))
#define SET(name, value) rb_ivar_set(room->journal, rb_intern("@" #name), value)

cc_room *cc_room_of(VALUE receiver)
{
    VALUE klass = RB_TYPE_P(receiver, T_OBJECT) ? rb_obj_class(receiver) : receiver;
    for (cc_room *room = cc_rooms; room < cc_rooms + CC_GAMES; room++) {
        if (!NIL_P(room->journal) && (klass == room->host || klass == room->facade)) return room;
    }
    return NULL;
}

static bool asks_for_roster(const cc_room *room)
{
    const cc_class_info *info = cc_class_info_for(room->host);
    bool inlined = cc_may_inline(info, LOOKUP) && cc_may_inline(info, CURRENT_ROOM_IDS);
    return !inlined && !cc_is_scripted(room, CC_ROSTER);
}

VALUE cc_present(const cc_room *room)
{
    return asks_for_roster(room) ? cc_list_copy(cc_send1(cc_native, "ask_roster", room->host))
                                 : cc_roster_creatures(room->host, false);
}

typedef struct {
    const cc_room *room;
    VALUE id, creature;
} search;

static VALUE find_creature(VALUE context)
{
    search *it = cc_context(context);
    VALUE host = it->room->host;
    it->creature = asks_for_roster(it->room) ? cc_send1(host, "[]", it->id)
                                             : cc_creature_get(host, cc_id_of(it->id));
    return Qnil;
}

/* Returns the id cache of `room`, if it can answer for `[]` as it stands. No call into Ruby. */
static const cc_id_cache *ready_cache(const cc_room *room)
{
    const cc_class_info *info = cc_known_class(RBASIC_CLASS(room->host));
    const cc_id_cache *cache = info && cc_may_inline(info, LOOKUP) ? info->cache : NULL;
    return cache && cache->filled && cc_cache_agrees(cache) ? cache : NULL;
}

VALUE cc_known_by(const cc_room *room, VALUE id)
{
    int64_t number = 0;
    const cc_id_cache *cache = ready_cache(room);
    if (cache && cc_is_plain_id(id, &number)) return cc_cache_get(cache, number);

    /* The to_i of anything else may be a script's. */
    search it = {room, id, Qnil};
    if (RB_INTEGER_TYPE_P(id) || cc_is_string(id)) cc_guard(room, find_creature, &it);
    return it.creature;
}

/* The parser makes this list anew at each move. */
void cc_follow_moves(const cc_room *room)
{
    VALUE visit = cc_get(GET(parser), arrival_pcs);
    if (visit == GET(visit)) return;

    SET(visit, visit);
    cc_note_move(room);
}

static void settle_records(cc_room *room, VALUE present)
{
    cc_follow_moves(room);
    cc_settle_records(room, present);
}

static VALUE end_refresh(VALUE context)
{
    cc_room *room = cc_context(context);
    VALUE refresh = GET(refresh);
    VALUE present = RARRAY_LEN(room->inboxes) > 0 ? cc_present(room) : Qnil;
    if (refresh != GET(refresh)) return Qnil; /* another thread has begun the next */

    SET(before, Qnil);
    if (!NIL_P(present)) settle_records(room, present);
    if (RARRAY_LEN(room->waiters) > 0 || cc_is_scripted(room, CC_HIT_POINTS)) cc_announce_change();
    return Qnil;
}

/* A second clear_room completes the roster before it, but for the empty one that a move leaves. */
static VALUE begin_refresh(VALUE context)
{
    cc_room *room = cc_context(context);
    VALUE outgoing = cc_present(room);
    bool whole = RARRAY_LEN(outgoing) > 0;
    if (whole && RARRAY_LEN(room->inboxes) > 0) settle_records(room, outgoing);

    VALUE prompt = rb_attr_get(GET(parser), rb_intern("@prompt"));
    if (whole || NIL_P(GET(before)) || prompt != GET(last_prompt)) SET(before, outgoing);
    SET(last_prompt, prompt);

    struct timespec now;
    rb_timespec_now(&now);
    SET(refresh, rb_assoc_new(rb_thread_current(), DBL2NUM(now.tv_sec + (now.tv_nsec / 1e9))));
    if (rb_thread_current() != GET(parser_thread)) cc_announce_change();
    return Qnil;
}

void cc_note_refresh(VALUE host, bool whole)
{
    cc_room *room = cc_room_of(host);
    if (room) cc_guard(room, whole ? end_refresh : begin_refresh, room);
}

static VALUE journal_move(VALUE module, VALUE host)
{
    if (cc_room_of(host)) cc_note_move(cc_room_of(host));
    return Qnil;
}

void cc_note_clearing(VALUE host, bool forgotten)
{
    cc_note_refresh(host, forgotten);
    if (forgotten) journal_move(Qnil, host);
}

/* Journal.follow(the game's number, its journal or nil), at first and after each change. */
static VALUE journal_follow(VALUE module, VALUE game, VALUE journal)
{
    cc_room *room = &cc_rooms[NUM2UINT(game) % CC_GAMES];
    room->journal = journal;
    if (NIL_P(journal)) return Qnil;

    *room = (cc_room){journal,
                      GET(host),
                      GET(facade),
                      GET(inboxes),
                      GET(waiters),
                      GET(records),
                      GET(flags),
                      GET(missing_ids),
                      NUM2UINT(GET(scripted)),
                      NUM2INT(GET(dead_flag)),
                      GET(watching) == cc_symbol("details"),
                      room->maker};
    return Qnil;
}

static VALUE journal_present(VALUE module, VALUE host)
{
    return cc_room_of(host) ? cc_present(cc_room_of(host)) : Qnil;
}

static VALUE journal_settle(VALUE module, VALUE host)
{
    cc_note_refresh(host, true);
    return Qnil;
}

void cc_init_room(void)
{
    for (cc_room *room = cc_rooms; room < cc_rooms + CC_GAMES; room++) {
        VALUE *kept[] = {&room->journal, &room->host,    &room->facade, &room->inboxes,
                         &room->waiters, &room->records, &room->flags,  &room->missing_ids};
        for (size_t at = 0; at < sizeof kept / sizeof *kept; at++) cc_keep(kept[at], Qnil);
    }
    cc_on_clearing = cc_note_clearing;
    rb_define_singleton_method(cc_method_set("Journal"), "follow", journal_follow, 2);
    rb_define_singleton_method(cc_method_set("Journal"), "present", journal_present, 1);
    rb_define_singleton_method(cc_method_set("Journal"), "settle", journal_settle, 1);
    rb_define_singleton_method(cc_method_set("Journal"), "move", journal_move, 1);
}
