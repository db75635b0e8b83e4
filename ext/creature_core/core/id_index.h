/*
 * A map from 64-bit ids to one word each that remembers the order of insertion.
 *
 * Entries lie in one array, in order; a removed entry stays as a gap until the array is next
 * rebuilt. Adding may move every entry, so hold no entry pointer or position across cc_index_add.
 * An all-zero index is empty and ready for use.
 */
#ifndef CC_ID_INDEX_H
#define CC_ID_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a gap, so it is the one value that cannot be an id. */
#define CC_GAP INT64_MIN

typedef struct {
    int64_t id;
    uintptr_t value;
} cc_entry;

typedef struct {
    cc_entry *entries;
    uint32_t *slots;   /* twice the capacity; an entry's position plus one, or zero if free */
    uint32_t capacity; /* zero or a power of two */
    uint32_t used;     /* entries and gaps */
    uint32_t count;
} cc_index;

/*
 * Mixes the high bits of `id` into its low ones, so that ids which share their low bits still
 * spread out.
 */
static inline uint32_t cc_index_hash(int64_t id)
{
    uint64_t bits = (uint64_t)id;
    bits = (bits ^ (bits >> 32)) * UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 29)) * UINT64_C(0xBF58476D1CE4E5B9);
    return (uint32_t)(bits >> 32);
}

/* Returns the entry that `index` has for `id`, or NULL. */
static inline cc_entry *cc_index_find(const cc_index *index, int64_t id)
{
    if (index->count == 0) return NULL;

    uint32_t last = index->capacity * 2 - 1;
    for (uint32_t slot = cc_index_hash(id) & last; index->slots[slot]; slot = (slot + 1) & last) {
        cc_entry *entry = &index->entries[index->slots[slot] - 1];
        if (entry->id == id) return entry;
    }
    return NULL;
}

/*
 * Appends `id`, which `index` must not have yet, with `value`. Returns the new entry; or NULL, with
 * the index unchanged, if memory runs out.
 */
cc_entry *cc_index_add(cc_index *index, int64_t id, uintptr_t value);

/* Takes `entry` out of `index`. The other entries keep their positions. */
void cc_index_remove(cc_index *index, cc_entry *entry);

/* Empties `index`. It keeps its memory for the next filling, unless most of that went unused. */
void cc_index_clear(cc_index *index);

/* Empties `index`, and returns its memory to the system. */
void cc_index_free(cc_index *index);

/* Returns how much memory `index` holds. */
size_t cc_index_bytes(const cc_index *index);

#endif
