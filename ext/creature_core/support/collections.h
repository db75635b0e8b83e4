/*
 * Arrays and Hashes. An instance of exactly the core class is handled directly; whatever else a
 * script put in its place gets the method call that Lich makes. So every function here may call
 * Ruby.
 */
#ifndef CC_COLLECTIONS_H
#define CC_COLLECTIONS_H

#include "support/hash_pairs.h"
#include "support/strings.h"

#define cc_is_array(value) cc_is_exactly(value, rb_cArray)
#define cc_is_hash(value) cc_is_exactly(value, rb_cHash)

/* Returns `list`.include?(`item`). */
bool cc_list_includes(VALUE list, VALUE item);

/* Whether the Array `list` holds the very object `item`. No call into Ruby. */
static inline bool cc_has_identical(VALUE list, VALUE item)
{
    long at = RARRAY_LEN(list);
    while (at > 0 && RARRAY_AREF(list, at - 1) != item) at--;
    return at > 0;
}

/*
 * Whether `list` includes the `length` ASCII bytes at `name`; or Qundef, unless it is an exact
 * Array of exact Strings. No call into Ruby.
 */
static inline VALUE cc_scan_for_name(VALUE list, const char *name, size_t length)
{
    if (!cc_is_array(list)) return Qundef;

    const VALUE *listed = RARRAY_CONST_PTR(list);
    for (const VALUE *end = listed + RARRAY_LEN(list); listed < end; listed++) {
        if (!cc_is_string(*listed)) return Qundef;
        if (cc_spells(*listed, name, length)) return Qtrue;
    }
    return Qfalse;
}

/* Does `list` << `item`. */
void cc_list_push(VALUE list, VALUE item);

/* Does `list`.delete(`item`). */
void cc_list_delete(VALUE list, VALUE item);

/*
 * Returns a new Array that no other code holds, from `list`, which may be anything that has to_a.
 */
VALUE cc_list_copy(VALUE list);

/* Returns `map`[`key`]. */
static inline VALUE cc_map_get(VALUE map, VALUE key)
{
    return cc_is_hash(map) ? rb_hash_aref(map, key) : cc_send1(map, "[]", key);
}

/* Returns `map`[`symbol`]. It is quicker if the map is small. */
static inline VALUE cc_map_get_symbol(VALUE map, VALUE symbol)
{
    cc_open_hash opened;
    return cc_open(map, &opened) ? cc_fetch(&opened, symbol) : cc_map_get(map, symbol);
}

/* Does `map`[`key`] = `value`. */
void cc_map_set(VALUE map, VALUE key, VALUE value);

/* Returns `map`.delete(`key`). */
VALUE cc_map_delete(VALUE map, VALUE key);

/* A new Hash that compares its keys by identity. */
VALUE cc_identity_map(void);

/* Returns a new Hash that maps each item of `array` to true. */
VALUE cc_set_of(VALUE array);

/* Returns a new Hash that maps each item of `array` to true, and compares them by identity. */
VALUE cc_identity_set_of(VALUE array);

/* The slow half of cc_is_ordinary_hash. */
bool cc_ask_if_ordinary(VALUE map);

/* Whether looking a key up in `map` finds just what iterating over it does. */
static inline bool cc_is_ordinary_hash(VALUE map)
{
    return cc_pairs_of(map, &(cc_pairs){0}) || cc_ask_if_ordinary(map);
}

/* Fills `pairs` as cc_read_pairs would. Returns false unless `map` is such an ordinary Hash. */
static inline bool cc_read_ordinary_pairs(VALUE map, VALUE *buffer, cc_pairs *pairs)
{
    if (RB_LIKELY(cc_pairs_of(map, pairs))) return true;
    if (!cc_ask_if_ordinary(map)) return false;

    *pairs = cc_copy_pairs(map, buffer);
    return true;
}

#endif
