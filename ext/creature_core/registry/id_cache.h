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

/* Takes an id as it is, with no to_i. */
cc_id cc_id_exactly(VALUE id);

static inline bool cc_id_fits(cc_id id)
{
    return id.unfit == Qundef;
}

static inline VALUE cc_id_value(cc_id id)
{
    return cc_id_fits(id) ? LL2NUM(id.number) : id.unfit;
}

/* Makes an empty cache and attaches it to the host; finds the one attached, or NULL. */
cc_id_cache *cc_cache_new(VALUE host);
cc_id_cache *cc_cache_attached(VALUE host);

/* Indexes a Hash with no default and an Array, or else leaves the cache not filled. */
void cc_cache_fill(cc_id_cache *cache, VALUE instances, VALUE roster);

/* Leaves the cache not filled, with its memory returned. */
void cc_cache_release(cc_id_cache *cache);

/* Whether the Hash and the Array of a filled cache are still the size that it knows. */
static inline bool cc_cache_agrees(const cc_id_cache *cache)
{
    return RARRAY_LEN(cache->roster) == (long)cache->room.count &&
           cc_hash_size(cache->instances) == cache->creatures.count;
}

/* The creature with that id, or nil. */
static inline VALUE cc_cache_get(const cc_id_cache *cache, int64_t id)
{
    const cc_entry *entry = cc_index_find(&cache->creatures, id);
    return entry ? (VALUE)entry->value : Qnil;
}

/* These change the index alone. cc_cache_enter is false if the id was in the room already. */
void cc_cache_put(cc_id_cache *cache, int64_t id, VALUE creature);
void cc_cache_remove(cc_id_cache *cache, int64_t id);
bool cc_cache_enter(cc_id_cache *cache, int64_t id);
void cc_cache_start_room(cc_id_cache *cache, VALUE empty_roster);

void cc_init_id_cache(void);

#endif
