/*
 * A host's creatures and roster. They are Lich's Hash and Array, reached through `instances` and
 * `room_roster` when those are overridden, and read through the id cache when that can be trusted.
 * Every function here may call Ruby.
 */
#ifndef CC_BACKEND_H
#define CC_BACKEND_H

#include "core/decimal.h"
#include "registry/id_cache.h"
#include "support/overrides.h"
#include "support/strings.h"

/* id.to_i */
static inline cc_id cc_id_of(VALUE id)
{
    cc_id result = {0, Qundef};
    if (RB_FIXNUM_P(id)) {
        result.number = RB_FIX2LONG(id);
        return result;
    }
    if (cc_is_string(id) && cc_parse_decimal(cc_bytes(id), cc_whole(id), &result.number) &&
        cc_is_ascii(id)) {
        return result;
    }
    return cc_id_exactly(cc_send(id, "to_i"));
}

/* The slow half of cc_cache_of. */
COLDFUNC cc_id_cache *cc_refill_cache(VALUE host);

/* The host's cache if it can be trusted, or NULL. Ask again after any call into Ruby. */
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

/* What `instances` and `room_roster` would give, without counting as Ruby's having seen them. */
VALUE cc_instances(VALUE host);
VALUE cc_roster(VALUE host);

/* The creature with that id, or nil. */
static inline VALUE cc_creature_get(VALUE host, cc_id id)
{
    const cc_id_cache *cache = cc_cache_of(host);
    if (!cache) return cc_map_get(cc_instances(host), cc_id_value(id));
    return cc_id_fits(id) ? cc_cache_get(cache, id.number) : Qnil;
}

void cc_creature_put(VALUE host, cc_id id, VALUE creature);

/* Returns the creature that was removed, or nil. */
VALUE cc_creature_remove(VALUE host, cc_id id);

void cc_creatures_clear(VALUE host);

/* An Integer. */
VALUE cc_creature_count(VALUE host);

bool cc_roster_includes(VALUE host, cc_id id);

/* False if the id was on the roster already. */
bool cc_roster_add(VALUE host, cc_id id);

/* Puts a new, empty Array in the roster's place, and returns the old one. */
VALUE cc_roster_replace(VALUE host);

void cc_init_backend(void);

#endif
