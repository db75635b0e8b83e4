/*
 * A host is a class that includes CreatureBase, such as each game's CreatureInstance. It has a Hash
 * of creatures by id, and a roster: an Array of the ids that are in the room.
 *
 * These functions call the host's `instances` and `room_roster` when those are overridden, and read
 * through the id cache when that can be trusted. All of them may call Ruby.
 */
#ifndef CC_BACKEND_H
#define CC_BACKEND_H

#include "core/decimal.h"
#include "registry/id_cache.h"
#include "support/overrides.h"
#include "support/strings.h"

/* Sets `number` to `id`.to_i, or returns false if that would take a call into Ruby. */
static inline bool cc_is_plain_id(VALUE id, int64_t *number)
{
    if (RB_FIXNUM_P(id)) {
        *number = RB_FIX2LONG(id);
        return true;
    }
    return cc_is_string(id) && cc_parse_decimal(cc_bytes(id), cc_whole(id), number) &&
           cc_is_ascii(id);
}

/* Returns `id`.to_i. */
static inline cc_id cc_id_of(VALUE id)
{
    cc_id result = {0, Qundef};
    return cc_is_plain_id(id, &result.number) ? result : cc_id_exactly(cc_send(id, "to_i"));
}

/* The slow half of cc_cache_of. */
COLDFUNC cc_id_cache *cc_refill_cache(VALUE host);

/* Returns the cache of `host` if it can be trusted, or NULL. Ask again after any call into Ruby. */
static inline cc_id_cache *cc_cache_of(VALUE host)
{
    const cc_class_info *info = cc_class_info_for(host);
    cc_id_cache *cache = info->cache;
    if (RB_UNLIKELY(!cache)) {
        return info->may_index ? cc_refill_cache(host) : NULL;
    }
    if (!cache->filled) return NULL;
    return RB_LIKELY(cc_cache_agrees(cache)) ? cache : cc_refill_cache(host);
}

/* Returns what `host`.instances would. That method gives up the cache, and this does not. */
VALUE cc_instances(VALUE host);

/* Returns what `host`.room_roster would. That method gives up the cache, and this does not. */
VALUE cc_roster(VALUE host);

/* Returns the creature that `host` has under `id`, or nil. */
static inline VALUE cc_creature_get(VALUE host, cc_id id)
{
    const cc_id_cache *cache = cc_cache_of(host);
    if (!cache) return cc_map_get(cc_instances(host), cc_id_value(id));
    return cc_id_fits(id) ? cc_cache_get(cache, id.number) : Qnil;
}

/* Stores `creature` in `host` under `id`. */
void cc_creature_put(VALUE host, cc_id id, VALUE creature);

/* Removes the creature that `host` has under `id`. Returns it, or nil. */
VALUE cc_creature_remove(VALUE host, cc_id id);

/* Removes every creature of `host`. The roster stays as it is. */
void cc_creatures_clear(VALUE host);

/* Returns how many creatures `host` has, as an Integer. */
VALUE cc_creature_count(VALUE host);

/* Whether `id` is on the roster of `host`. */
bool cc_roster_includes(VALUE host, cc_id id);

/* What came of adding an id to a roster. */
typedef struct {
    bool entered;   /* false if it was there already */
    VALUE creature; /* its creature, if the id cache showed one; otherwise nil */
} cc_arrival;

/* The slow half of cc_roster_add. */
cc_arrival cc_roster_add_uncached(VALUE host, cc_id id);

/* Adds `id` to the roster of `host`. */
static inline cc_arrival cc_roster_add(VALUE host, cc_id id)
{
    cc_id_cache *cache = cc_id_fits(id) ? cc_cache_of(host) : NULL;
    if (RB_UNLIKELY(!cache)) return cc_roster_add_uncached(host, id);

    const cc_entry *entry = cc_index_find(&cache->room, id.number);
    if (entry) return (cc_arrival){false, (VALUE)entry->value};

    cc_list_push(cache->roster, cc_id_value(id));
    return (cc_arrival){true, cc_cache_enter(cache, id.number)};
}

/* Returns the creature that the id cache shows in the room of `host` under `id`, or nil. */
static inline VALUE cc_surely_present(VALUE host, cc_id id)
{
    const cc_id_cache *cache = cc_id_fits(id) ? cc_cache_of(host) : NULL;
    const cc_entry *entry = cache ? cc_index_find(&cache->room, id.number) : NULL;
    return entry ? (VALUE)entry->value : Qnil;
}

/* Gives `host` a new, empty roster, and returns the old one. */
VALUE cc_roster_replace(VALUE host);

void cc_init_backend(void);

#endif
