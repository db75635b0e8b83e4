#include "events/room.h"

#include "events/guard.h"
#include "registry/registry.h"
#include "registry/roster.h"

cc_room cc_rooms[CC_GAMES];

cc_room *cc_room_of(VALUE receiver)
{
    VALUE klass = RB_TYPE_P(receiver, T_OBJECT) ? rb_obj_class(receiver) : receiver;
    for (cc_room *room = cc_rooms; room < cc_rooms + CC_GAMES; room++) {
        if (!NIL_P(room->host) && (klass == room->host || klass == room->facade)) return room;
    }
    return NULL;
}

static bool asks_for_roster(const cc_room *room)
{
    const cc_class_info *info = cc_class_info_for(room->host);
    bool inlined = cc_may_inline(info, LOOKUP) && cc_may_inline(info, CURRENT_ROOM_IDS);
    return !inlined && !cc_is_scripted(room, CC_PART_roster);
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
    if (RB_INTEGER_TYPE_P(id) || cc_is_string(id)) cc_guard(room->inboxes, find_creature, &it);
    return it.creature;
}

void cc_init_room(void)
{
    for (cc_room *room = cc_rooms; room < cc_rooms + CC_GAMES; room++) {
        VALUE *kept[] = {&room->host,           &room->facade,         &room->parser,
                         &room->inboxes,        &room->waiters,        &room->flags,
                         &room->records,        &room->missing_ids,    &room->visit,
                         &room->refresh.before, &room->refresh.thread, &room->refresh.prompt,
                         &room->parser_thread};
        for (size_t at = 0; at < sizeof kept / sizeof *kept; at++) cc_keep(kept[at], Qnil);
    }
}
