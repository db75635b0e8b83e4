/*
 * Reading a Hash, and overwriting its values, straight in its table. Ruby's API costs about a
 * hundred instructions for one lookup and more to start an iteration, which would be half of a
 * query.
 *
 * The table's layout is MRI's own. hash_pairs.c proves it on samples before any of it is used, and
 * whatever is not a Hash in its simplest state takes the ordinary calls. Nothing here calls Ruby
 * unless it says so.
 */
#ifndef CC_HASH_PAIRS_H
#define CC_HASH_PAIRS_H

#include "support/ruby_calls.h"

/* A Hash's keys and values, in order. Good until the next allocation or call into Ruby. */
typedef struct {
    VALUE *first_key; /* each key is followed by its value */
    long stride;
    long count;
} cc_pairs;

#ifdef CC_DIRECT_ACCESS

typedef struct {
    struct RBasic basic;
    VALUE default_or_proc;
    union {
        struct {
            VALUE hints;
            VALUE pairs[16];
        } small;
        st_table large; /* whose entries are three words: a hash, a key and a value */
    } as;
} cc_hash_layout;

enum { CC_SMALL_COUNT_SHIFT = RUBY_FL_USHIFT + 4, CC_SMALL_USED_SHIFT = RUBY_FL_USHIFT + 8 };

/*
 * Hash, and the kind of table that compares by value; or Qundef and NULL, while this is not in use.
 */
extern VALUE cc_readable_hash_class;
extern const struct st_hash_type *cc_ordinary_table_type;

/*
 * Fills `pairs` from `map`. Returns false unless that is exactly a Hash, compares by value, and has
 * no default and no gaps.
 */
static inline bool cc_pairs_of(VALUE map, cc_pairs *pairs)
{
    if (!cc_is_exactly(map, cc_readable_hash_class)) return false;

    cc_hash_layout *hash = cc_context(map);
    if (RB_UNLIKELY(!NIL_P(hash->default_or_proc))) return false;
    if (!(hash->basic.flags & RUBY_FL_USER3)) {
        *pairs = (cc_pairs){hash->as.small.pairs, 2,
                            (long)((hash->basic.flags >> CC_SMALL_COUNT_SHIFT) & 15)};
        return RB_LIKELY(pairs->count == (long)((hash->basic.flags >> CC_SMALL_USED_SHIFT) & 15));
    }
    const st_table *table = &hash->as.large;
    if (RB_UNLIKELY(table->type != cc_ordinary_table_type ||
                    table->num_entries != table->entries_bound)) {
        return false;
    }
    *pairs = (cc_pairs){(VALUE *)table->entries + 1, 3, (long)table->num_entries};
    return true;
}

#else

static inline bool cc_pairs_of(VALUE map, cc_pairs *pairs)
{
    return false;
}

#endif

/* Returns the size of `hash`, which may be any Hash. */
static inline size_t cc_hash_size(VALUE hash)
{
    cc_pairs pairs;
    return cc_pairs_of(hash, &pairs) ? (size_t)pairs.count : RHASH_SIZE(hash);
}

/* Whether `map` is an exact Hash with nothing in it. */
static inline bool cc_is_empty_hash(VALUE map)
{
    cc_pairs pairs;
    if (cc_pairs_of(map, &pairs)) return pairs.count == 0;
    return cc_is_exactly(map, rb_cHash) && RHASH_EMPTY_P(map);
}

/* Returns where the value for the key `symbol` is among `pairs`, or NULL. */
static inline VALUE *cc_place_of_symbol(const cc_pairs *pairs, VALUE symbol)
{
    VALUE *key = pairs->first_key;
    for (long left = pairs->count; left > 0; left--, key += pairs->stride) {
        if (*key == symbol) return key + 1;
    }
    return NULL;
}

/* An exact Hash that is ready to be asked for Symbols. It is good for as long as a cc_pairs. */
typedef struct {
    cc_pairs pairs; /* none, if they cannot be read in place */
    VALUE to_ask;   /* the Hash in that case, and otherwise Qfalse */
} cc_open_hash;

/* Fills `opened` from `map`. Returns false unless that is exactly a Hash, and is not empty. */
static inline bool cc_open(VALUE map, cc_open_hash *opened)
{
    opened->to_ask = Qfalse;
    if (RB_LIKELY(cc_pairs_of(map, &opened->pairs))) return opened->pairs.count > 0;

    *opened = (cc_open_hash){.to_ask = map};
    return cc_is_exactly(map, rb_cHash) && !RHASH_EMPTY_P(map);
}

/* Returns what `opened` gives for `symbol`, or Qundef if that may be a default. */
static inline VALUE cc_peek(const cc_open_hash *opened, VALUE symbol)
{
    const VALUE *place = cc_place_of_symbol(&opened->pairs, symbol);
    if (RB_LIKELY(place)) return *place;
    return opened->to_ask ? rb_hash_lookup2(opened->to_ask, symbol, Qundef) : Qnil;
}

/* Returns what `opened` gives for `symbol`, default and all. May call Ruby. */
static inline VALUE cc_fetch(const cc_open_hash *opened, VALUE symbol)
{
    return RB_UNLIKELY(opened->to_ask) ? rb_hash_aref(opened->to_ask, symbol)
                                       : cc_peek(opened, symbol);
}

/*
 * Does `hash`[`symbol`] = `value`, for an exact Hash that is not frozen. If the key is there, this
 * writes straight into the table.
 */
static inline void cc_hash_set_symbol(VALUE hash, VALUE symbol, VALUE value)
{
    cc_pairs pairs;
    VALUE *place = cc_pairs_of(hash, &pairs) ? cc_place_of_symbol(&pairs, symbol) : NULL;
    (void)(place ? RB_OBJ_WRITE(hash, place, value) : rb_hash_aset(hash, symbol, value));
}

/* Room for the pairs of a Hash that cannot be read in place. */
enum { CC_MOST_COPIED_PAIRS = 64 };
typedef VALUE cc_pair_buffer[2 * CC_MOST_COPIED_PAIRS];

/* The slow half of cc_read_pairs. */
cc_pairs cc_copy_pairs(VALUE hash, VALUE *buffer);

/*
 * Returns the pairs of `hash`, which may be any Hash, using the cc_pair_buffer `buffer` if it must.
 * Those that do not fit there are left out.
 */
static inline cc_pairs cc_read_pairs(VALUE hash, VALUE *buffer)
{
    cc_pairs pairs;
    return RB_LIKELY(cc_pairs_of(hash, &pairs)) ? pairs : cc_copy_pairs(hash, buffer);
}

/* Return the key and the value at position `at` among `pairs`. */
static inline VALUE cc_key_at(const cc_pairs *pairs, long at)
{
    return pairs->first_key[at * pairs->stride];
}

static inline VALUE cc_value_at(const cc_pairs *pairs, long at)
{
    return pairs->first_key[at * pairs->stride + 1];
}

enum { CC_MOST_MODEL_KEYS = 16 };

/* The Symbols that are the keys of a Hash that is made often, and one such Hash with no values. */
typedef struct {
    long count;
    VALUE keys[CC_MOST_MODEL_KEYS];
    VALUE blank;
} cc_hash_model;

/* Finishes `model`, a static variable that has its keys. The caller keeps those from moving. */
void cc_keep_hash_model(cc_hash_model *model);

/* Returns a new Hash of the keys of `model`, with `values` in their order. */
VALUE cc_hash_like(const cc_hash_model *model, const VALUE *values);

/*
 * Turns all this on if it is `wanted` and proves right, and otherwise off. Returns whether it is
 * on. May call Ruby.
 */
bool cc_read_hashes_directly(bool wanted);

#endif
