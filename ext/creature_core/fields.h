/*
 * The instance variables that native code reads and writes. They are the only copy of a
 * creature's state, so scripts may change them at will.
 *
 * rb_ivar_get searches the object's shape on every call, which would be most of a query's cost.
 * On the Ruby that Lich runs on we remember each shape's layout instead, as the interpreter's own
 * inline caches do. fields.c proves a layout before using it; all else takes the ordinary calls.
 */
#ifndef CC_FIELDS_H
#define CC_FIELDS_H

#include <ruby/version.h>

#include "creature_core.h"

#define CC_FIELDS(X)                                                                               \
    X(name)                                                                                        \
    X(noun)                                                                                        \
    X(created_at)                                                                                  \
    X(last_seen_at)                                                                                \
    X(status)                                                                                      \
    X(status_timestamps)                                                                           \
    X(crtr_flags)                                                                                  \
    X(ever_hostile)                                                                                \
    X(health)                                                                                      \
    X(max_health)                                                                                  \
    X(damage_taken)                                                                                \
    X(template)                                                                                    \
    X(template_looked_up)                                                                          \
    X(max_hp)                                                                                      \
    X(name_from_assess)                                                                            \
    X(assess_number)                                                                               \
    X(assess_status)                                                                               \
    X(balance)                                                                                     \
    X(conditions)                                                                                  \
    X(relation)                                                                                    \
    X(range)                                                                                       \
    X(target)                                                                                      \
    X(target_id)                                                                                   \
    X(target_number)                                                                               \
    X(enriched_at)

#define CC_FIELD_NUMBER(name) CC_FIELD_##name,
typedef enum { CC_FIELDS(CC_FIELD_NUMBER) CC_FIELD_COUNT } cc_field;

extern ID cc_field_ids[CC_FIELD_COUNT];

#if RUBY_API_VERSION_CODE == 40000 && SIZEOF_VALUE == 8
#define CC_KNOWS_LAYOUTS 1

enum { CC_LAYOUT_SLOTS = 256 };

typedef struct {
    VALUE key;                            /* zero if the slot is free */
    unsigned char places[CC_FIELD_COUNT]; /* a field's index plus one; zero if unknown */
} cc_layout;

extern cc_layout cc_layouts[CC_LAYOUT_SLOTS];

/* An object's type, and the number of its shape, which is the upper half of its flags. */
static inline VALUE cc_layout_key(VALUE object)
{
    return RBASIC(object)->flags & (~(VALUE)UINT32_MAX | RUBY_T_MASK);
}

/* Shapes are numbered in sequence. Objects of different sizes share a number, but not its top. */
static inline size_t cc_layout_slot(VALUE key)
{
    return (unsigned char)((key >> 32) + (key >> 49));
}

COLDFUNC const cc_layout *cc_find_layout(VALUE object);

/* Where the object keeps a field that it is known to have, or NULL. */
static inline VALUE *cc_field_place(VALUE object, cc_field field)
{
    if (RB_UNLIKELY(RB_SPECIAL_CONST_P(object))) return NULL;

    VALUE key = cc_layout_key(object);
    const cc_layout *layout = &cc_layouts[cc_layout_slot(key)];
    if (RB_UNLIKELY(layout->key != key)) layout = cc_find_layout(object);

    size_t place = layout->places[field];
    return RB_LIKELY(place) ? &ROBJECT_FIELDS(object)[place - 1] : NULL;
}
#else
static inline VALUE *cc_field_place(VALUE object, cc_field field)
{
    return NULL;
}
#endif

static inline VALUE cc_read_field(VALUE object, cc_field field)
{
    const VALUE *place = cc_field_place(object, field);
    return RB_LIKELY(place != NULL) ? *place : rb_attr_get(object, cc_field_ids[field]);
}

static inline void cc_write_field(VALUE object, cc_field field, VALUE value)
{
    VALUE *place = cc_field_place(object, field);
    if (place && !RB_OBJ_FROZEN_RAW(object)) {
        if (*place != value) RB_OBJ_WRITE(object, place, value);
    } else {
        rb_ivar_set(object, cc_field_ids[field], value);
    }
}

static inline bool cc_field_is_set(VALUE object, cc_field field)
{
    return cc_field_place(object, field) || RTEST(rb_ivar_defined(object, cc_field_ids[field]));
}

#define cc_get(object, name) cc_read_field(object, CC_FIELD_##name)
#define cc_set(object, name, value) cc_write_field(object, CC_FIELD_##name, value)
#define cc_has(object, name) cc_field_is_set(object, CC_FIELD_##name)

void cc_init_fields(void);

#endif
