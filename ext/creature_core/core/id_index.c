#include "id_index.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 16, MOST_CAPACITY = 1 << 26 };

static const size_t BYTES_PER_ENTRY = sizeof(cc_entry) + 2 * sizeof(uint32_t);

static cc_entry *append(cc_index *index, cc_entry entry)
{
    uint32_t last = index->capacity * 2 - 1;
    uint32_t slot = cc_index_hash(entry.id) & last;
    while (index->slots[slot]) slot = (slot + 1) & last;

    cc_entry *place = &index->entries[index->used++];
    *place = entry;
    index->slots[slot] = index->used;
    index->count++;
    return place;
}

/* Closes the gaps, leaving a quarter as much room again so that rebuilding stays rare. */
static bool rebuild(cc_index *index)
{
    cc_index fresh = {.capacity = LEAST_CAPACITY};
    while (fresh.capacity <= index->count + index->count / 4) fresh.capacity *= 2;
    if (fresh.capacity > MOST_CAPACITY) return false;

    fresh.entries = calloc(fresh.capacity, BYTES_PER_ENTRY);
    if (!fresh.entries) return false;
    fresh.slots = (uint32_t *)(fresh.entries + fresh.capacity);

    for (uint32_t at = 0; at < index->used; at++) {
        if (index->entries[at].id != CC_GAP) append(&fresh, index->entries[at]);
    }
    free(index->entries);
    *index = fresh;
    return true;
}

cc_entry *cc_index_add(cc_index *index, int64_t id, uintptr_t value)
{
    if (index->used == index->capacity && !rebuild(index)) return NULL;
    return append(index, (cc_entry){id, value});
}

void cc_index_remove(cc_index *index, cc_entry *entry)
{
    /* Its slot stays taken, so that searches still pass over it to what was added later. */
    *entry = (cc_entry){CC_GAP, 0};
    index->count--;
}

void cc_index_clear(cc_index *index)
{
    if (index->capacity > LEAST_CAPACITY && index->used < index->capacity / 8) {
        cc_index_free(index);
    } else if (index->used > 0) {
        memset(index->slots, 0, sizeof(uint32_t) * 2 * index->capacity);
        index->used = index->count = 0;
    }
}

void cc_index_free(cc_index *index)
{
    free(index->entries);
    *index = (cc_index){0};
}

size_t cc_index_bytes(const cc_index *index)
{
    return index->capacity * BYTES_PER_ENTRY;
}
