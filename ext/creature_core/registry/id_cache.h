/*
 * A native index over one host's Hash of creatures and Array of ids.
 *
 * Lich's Hash and Array always hold everything, so Ruby code that reads them is never wrong. The
 * backend writes to both, and reads from here for as long as no Ruby code can have written to them.
 */
#ifndef CC_ID_CACHE_H
#define CC_ID_CACHE_H

#include "core/id_index.h"
#include "support/collections.h"

typedef struct cc_id_cache {
    VALUE self;
    VALUE host;
    VALUE instances; /* @instances and @current_room_ids, as they were indexed */
    VALUE roster;
    bool filled;  /* false if they hold something that cannot be indexed */
    bool exposed; /* Ruby code has had one of them, and may still write to it */
    cc_index creatures;
    cc_index room; /* each id's creature, or nil if it has none */
} cc_id_cache;

/* The result of id.to_i. */
typedef struct {
    int64_t number;
    VALUE unfit; /* the id itself if `number` cannot hold it; otherwise Qundef */
} cc_id;

/* Returns `id` as it is, with no to_i. */
cc_id cc_id_exactly(VALUE id);

/* Whether `id` is a number that the index can hold. */
static inline bool cc_id_fits(cc_id id)
{
    return id.unfit == Qundef;
}

/* Returns `id` as a Ruby object. */
static inline VALUE cc_id_value(cc_id id)
{
    return cc_id_fits(id) ? LL2NUM(id.number) : id.unfit;
}

/* Returns a new, empty cache, which lives as long as `host` does. */
cc_id_cache *cc_cache_new(VALUE host);

/* Returns the cache that was made for `host`, or NULL. */
cc_id_cache *cc_cache_attached(VALUE host);

/*
 * Makes `cache` an index of the Hash `instances`, which has no default, and the Array `roster`. If
 * they hold something that cannot be indexed, it is left not filled.
 */
void cc_cache_fill(cc_id_cache *cache, VALUE instances, VALUE roster);

/* Leaves `cache` not filled, and returns its memory to the system. */
void cc_cache_release(cc_id_cache *cache);

/* Whether the Hash and the Array of `cache`, which is filled, are still the sizes that it knows. */
static inline bool cc_cache_agrees(const cc_id_cache *cache)
{
    return RARRAY_LEN(cache->roster) == (long)cache->room.count &&
           cc_hash_size(cache->instances) == cache->creatures.count;
}

/* Returns the creature that `cache` has under `id`, or nil. */
static inline VALUE cc_cache_get(const cc_id_cache *cache, int64_t id)
{
    const cc_entry *entry = cc_index_find(&cache->creatures, id);
    return entry ? (VALUE)entry->value : Qnil;
}

/*
 * Stores `creature` in `cache` under `id`. This and the next three leave Lich's containers alone.
 */
void cc_cache_put(cc_id_cache *cache, int64_t id, VALUE creature);

/* Takes the creature with that `id` out of `cache`. */
void cc_cache_remove(cc_id_cache *cache, int64_t id);

/* Adds `id` to the room in `cache`, which must not have it yet. Returns its creature, or nil. */
VALUE cc_cache_enter(cc_id_cache *cache, int64_t id);

/* Empties the room in `cache`, which from now on follows the Array `empty_roster`. */
void cc_cache_start_room(cc_id_cache *cache, VALUE empty_roster);

void cc_init_id_cache(void);

#endif
