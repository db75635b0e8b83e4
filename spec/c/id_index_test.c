#include "check.h"
#include "id_index.h"

enum { MOST_IDS = 300, STEPS = 20000, SEEDS = 8 };

/* What the index should be: a plain list, searched from the start. */
typedef struct {
    cc_entry entries[MOST_IDS];
    uint32_t count;
} model;

/* rand() differs between C libraries, and a seed should mean the same run everywhere. */
static uint32_t random_below(uint64_t *state, uint32_t limit)
{
    *state = *state * UINT64_C(6364136223846793005) + 1;
    return (uint32_t)(*state >> 33) % limit;
}

/* Small ids of both signs, ids that share their low bits, and both ends of the range. */
static int64_t random_id(uint64_t *state)
{
    int64_t small = random_below(state, MOST_IDS / 5);
    const int64_t kinds[] = {small, -small, small << 32, INT64_MAX - small, CC_GAP + 1 + small};
    return kinds[random_below(state, COUNT(kinds))];
}

static uint32_t position_in(const model *list, int64_t id)
{
    uint32_t at = 0;
    while (at < list->count && list->entries[at].id != id) at++;
    return at;
}

static bool agrees(const cc_index *index, const model *list)
{
    uint32_t seen = 0;
    for (uint32_t at = 0; at < index->used; at++) {
        const cc_entry *entry = &index->entries[at];
        if (entry->id == CC_GAP) continue;
        if (seen == list->count || cc_index_find(index, entry->id) != entry) return false;

        cc_entry expected = list->entries[seen++];
        if (entry->id != expected.id || entry->value != expected.value) return false;
    }
    return seen == list->count && index->count == seen;
}

/* Adds the id if it is absent, and otherwise removes it. False if the two disagree on which. */
static bool toggle(cc_index *index, model *list, cc_entry entry)
{
    uint32_t at = position_in(list, entry.id);
    cc_entry *found = cc_index_find(index, entry.id);
    if (at == list->count) {
        list->entries[list->count++] = entry;
        return !found && cc_index_add(index, entry.id, entry.value);
    }
    if (!found) return false;

    cc_index_remove(index, found);
    for (list->count--; at < list->count; at++) list->entries[at] = list->entries[at + 1];
    return true;
}

static void follows_the_model(uint64_t seed)
{
    cc_index index = {0};
    model list = {0};
    bool same = true;
    for (uintptr_t step = 1; same && step <= STEPS; step++) {
        if (random_below(&seed, 500) == 0) {
            cc_index_clear(&index);
            list.count = 0;
        }
        same = toggle(&index, &list, (cc_entry){random_id(&seed), step}) && agrees(&index, &list);
    }
    CHECK(same);
    cc_index_free(&index);
}

static void stays_small_as_ids_come_and_go(void)
{
    cc_index index = {0};
    for (int64_t id = 0; id < 100000; id++) {
        cc_index_add(&index, id, 1);
        if (id >= 10) cc_index_remove(&index, cc_index_find(&index, id - 10));
    }
    CHECK(index.count == 10 && index.capacity == 16);
    cc_index_free(&index);
}

static void keeps_its_memory_only_while_it_is_needed(void)
{
    cc_index index = {0};
    for (int64_t id = 0; id < 1000; id++) cc_index_add(&index, id, 1);
    size_t full = cc_index_bytes(&index);

    cc_index_clear(&index);
    CHECK(full > 0 && cc_index_bytes(&index) == full && !cc_index_find(&index, 1));
    cc_index_add(&index, 1, 1);
    cc_index_clear(&index);
    CHECK(cc_index_bytes(&index) == 0);
}

static void allocates_once_for_a_small_room(void)
{
    cc_index index = {0};
    const cc_entry *first = cc_index_add(&index, 1, 1);
    CHECK(cc_index_add(&index, 2, 1) == first + 1);
    cc_index_clear(&index);
    cc_index_add(&index, 1, 1);
    cc_index_clear(&index);
    CHECK(cc_index_bytes(&index) > 0);
    cc_index_free(&index);
}

static void spreads_ids_that_share_their_low_bits(void)
{
    for (int shift = 0; shift <= 48; shift += 16) {
        bool taken[2048] = {false};
        int slots = 0;
        for (int64_t id = 0; id < 1024; id++) {
            uint32_t slot = cc_index_hash(id << shift) % COUNT(taken);
            slots += !taken[slot];
            taken[slot] = true;
        }
        CHECK(slots > 750); /* chance alone would fill about 806 */
    }
}

/* Only the counts are real: an index this full would take gigabytes. */
static void refuses_to_outgrow_its_limit(void)
{
    const uint32_t limit = UINT32_C(1) << 26;
    cc_index index = {.capacity = limit, .used = limit, .count = limit};
    CHECK(!cc_index_add(&index, 1, 1));
    CHECK(index.capacity == limit && index.used == limit && index.count == limit);
}

void test_id_index(void)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) follows_the_model(seed);
    stays_small_as_ids_come_and_go();
    keeps_its_memory_only_while_it_is_needed();
    allocates_once_for_a_small_room();
    spreads_ids_that_share_their_low_bits();
    refuses_to_outgrow_its_limit();
}
