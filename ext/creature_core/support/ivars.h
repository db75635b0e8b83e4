/*
 * The instance variables that native code reads and writes. They are the only copy of a
 * creature's state, so scripts may change them at will. The last two are those of Lich's parser.
 *
 * rb_ivar_get searches the object's shape on every call, which would be most of a query's cost.
 * On the Ruby that Lich runs on we remember each shape's layout instead, as the interpreter's own
 * inline caches do. ivars.c proves a layout before using it; all else takes the ordinary calls.
 *
 * Nothing here calls Ruby. Writing to a frozen object raises.
 */
#ifndef CC_IVARS_H
#define CC_IVARS_H

#include "support/ruby_calls.h"

#define CC_IVARS(X)                                                                                \
    X(name)                                                                                        \
    X(noun)                                                                                        \
    X(created_at)                                                                                  \
    X(last_seen_at)                                                                                \
    X(status)                                                                                      \
    X(status_timestamps)                                                                           \
    X(crtr_flags)                                                                                  \
    X(inferred_crtr_flags)                                                                         \
    X(id)                                                                                          \
    X(ever_hostile)                                                                                \
    X(health)                                                                                      \
    X(max_health)                                                                                  \
    X(damage_taken)                                                                                \
    X(ucs_position)                                                                                \
    X(ucs_tierup)                                                                                  \
    X(ucs_smote)                                                                                   \
    X(ucs_updated)                                                                                 \
    X(stun_estimated_until)                                                                        \
    X(template)                                                                                    \
    X(template_looked_up)                                                                          \
    X(max_hp)                                                                                      \
    X(undead)                                                                                      \
    X(name_from_assess)                                                                            \
    X(noun_from_server)                                                                            \
    X(assess_number)                                                                               \
    X(assess_status)                                                                               \
    X(balance)                                                                                     \
    X(conditions)                                                                                  \
    X(relation)                                                                                    \
    X(range)                                                                                       \
    X(target)                                                                                      \
    X(target_id)                                                                                   \
    X(target_number)                                                                               \
    X(enriched_at)                                                                                 \
    X(assess)                                                                                      \
    X(arrival_pcs)

#define CC_IVAR_NUMBER(name) CC_IVAR_##name,
typedef enum { CC_IVARS(CC_IVAR_NUMBER) CC_IVAR_COUNT } cc_ivar;

extern ID cc_ivar_ids[CC_IVAR_COUNT];

/* Where one object keeps its variables. Good until the next allocation or call into Ruby. */
typedef struct {
    VALUE object;
    VALUE *slots;
    const unsigned char *places; /* as in cc_layout */
} cc_fields;

/* Set by the build, where BuildSettings::DIRECT_ACCESS_PROBE compiles. */
#ifdef CC_DIRECT_ACCESS

enum { CC_LAYOUT_SLOTS = 256 };

typedef struct {
    VALUE key;                           /* zero if the slot is free */
    unsigned char places[CC_IVAR_COUNT]; /* a variable's index plus one; zero if unknown */
} cc_layout;

extern cc_layout cc_layouts[CC_LAYOUT_SLOTS];

/*
 * Returns the type of `object` and the number of its shape, which is the upper half of its flags.
 */
static inline VALUE cc_layout_key(VALUE object)
{
    return RBASIC(object)->flags & (~(VALUE)UINT32_MAX | RUBY_T_MASK);
}

/*
 * Returns where in cc_layouts `key` belongs. Shapes are numbered in sequence, and objects of
 * different sizes share a number but not its top.
 */
static inline size_t cc_layout_slot(VALUE key)
{
    return (unsigned char)((key >> 32) + (key >> 49));
}

/* The slow half of cc_ivar_place. */
COLDFUNC const cc_layout *cc_find_layout(VALUE object);

/* Returns where `object` keeps `ivar`, or NULL if that is not known. */
static inline VALUE *cc_ivar_place(VALUE object, cc_ivar ivar)
{
    if (!cc_is_on_heap(object)) return NULL;

    VALUE key = cc_layout_key(object);
    const cc_layout *layout = &cc_layouts[cc_layout_slot(key)];
    if (RB_UNLIKELY(layout->key != key)) layout = cc_find_layout(object);

    size_t place = layout->places[ivar];
    return RB_LIKELY(place) ? &ROBJECT_FIELDS(object)[place - 1] : NULL;
}

/* Fills `fields` from `object`. Returns false unless cc_layouts has its layout at hand. */
static inline bool cc_fields_of(VALUE object, cc_fields *fields)
{
    if (!cc_is_on_heap(object)) return false;

    VALUE key = cc_layout_key(object);
    const cc_layout *layout = &cc_layouts[cc_layout_slot(key)];
    if (RB_UNLIKELY(layout->key != key || RB_BUILTIN_TYPE(object) != RUBY_T_OBJECT)) return false;

    *fields = (cc_fields){object, ROBJECT_FIELDS(object), layout->places};
    return true;
}

/* Returns `ivar` from `fields`, or nil. */
static inline VALUE cc_read_field(const cc_fields *fields, cc_ivar ivar)
{
    size_t place = fields->places[ivar];
    return RB_LIKELY(place) ? fields->slots[place - 1]
                            : rb_attr_get(fields->object, cc_ivar_ids[ivar]);
}
#else
static inline VALUE *cc_ivar_place(VALUE object, cc_ivar ivar)
{
    return NULL;
}

static inline bool cc_fields_of(VALUE object, cc_fields *fields)
{
    *fields = (cc_fields){object, NULL, NULL};
    return RB_TYPE_P(object, T_OBJECT);
}

static inline VALUE cc_read_field(const cc_fields *fields, cc_ivar ivar)
{
    return rb_attr_get(fields->object, cc_ivar_ids[ivar]);
}
#endif

#define cc_field(fields, name) cc_read_field(fields, CC_IVAR_##name)

/* Returns `ivar` of `object`, or nil. */
static inline VALUE cc_read_ivar(VALUE object, cc_ivar ivar)
{
    const VALUE *place = cc_ivar_place(object, ivar);
    return RB_LIKELY(place != NULL) ? *place : rb_attr_get(object, cc_ivar_ids[ivar]);
}

/*
 * Sets `ivar` of `object` to `value`. If its place is known, this writes straight into the object.
 */
static inline void cc_write_ivar(VALUE object, cc_ivar ivar, VALUE value)
{
    VALUE *place = cc_ivar_place(object, ivar);
    if (place && !RB_OBJ_FROZEN_RAW(object)) {
        if (*place != value) RB_OBJ_WRITE(object, place, value);
    } else {
        rb_ivar_set(object, cc_ivar_ids[ivar], value);
    }
}

/* Whether `object` has `ivar`. */
static inline bool cc_ivar_is_set(VALUE object, cc_ivar ivar)
{
    return cc_ivar_place(object, ivar) || RTEST(rb_ivar_defined(object, cc_ivar_ids[ivar]));
}

/* @name, @name = value, and defined?(@name) */
#define cc_get(object, name) cc_read_ivar(object, CC_IVAR_##name)
#define cc_set(object, name, value) cc_write_ivar(object, CC_IVAR_##name, value)
#define cc_has(object, name) cc_ivar_is_set(object, CC_IVAR_##name)

/*
 * Turns the layouts on if they are `wanted` and prove right, and returns whether they are. Call it
 * once, before any variable is read.
 */
bool cc_read_ivars_directly(bool wanted);

void cc_init_ivars(void);

#endif
