#include "support/ivars.h"

ID cc_ivar_ids[CC_IVAR_COUNT];

#ifdef CC_DIRECT_ACCESS

cc_layout cc_layouts[CC_LAYOUT_SLOTS];
static int layout_count;
static bool caching;

/* Lich's parser has over a hundred. A place must fit in a byte. */
enum { MOST_VARIABLES = 254 };

typedef struct {
    int count;
    ID names[MOST_VARIABLES];
} variables;

/* Ruby 4.0's rb_ivar_foreach goes on after ST_STOP, so the bound is checked here. */
static int collect_name(ID name, VALUE value, st_data_t context)
{
    variables *found = cc_context(context);
    if (found->count < MOST_VARIABLES) found->names[found->count++] = name;
    return ST_CONTINUE;
}

/* Writes a marker through Ruby's own setter and sees whether it lands at `index`. */
static bool lives_at(VALUE object, ID name, int index)
{
    const VALUE marker = INT2FIX(0x2C0FFEE);
    if (ROBJECT_FIELDS(object)[index] == marker) return false;

    VALUE value = rb_attr_get(object, name);
    rb_ivar_set(object, name, marker);
    bool landed = ROBJECT_FIELDS(object)[index] == marker;
    rb_ivar_set(object, name, value);
    return landed;
}

/*
 * Stops at the first variable that is not where its order says. For an object that has outgrown
 * shapes and keeps a table, that is the very first, so nothing beyond the table's head is read.
 */
static void learn(VALUE object, cc_layout *layout)
{
    variables found = {0};
    rb_ivar_foreach(object, collect_name, (st_data_t)&found);

    for (int index = 0; index < found.count; index++) {
        if (!lives_at(object, found.names[index], index)) return;

        for (int ivar = 0; ivar < CC_IVAR_COUNT; ivar++) {
            if (cc_ivar_ids[ivar] != found.names[index]) continue;
            layout->places[ivar] = (unsigned char)(index + 1);
        }
    }
}

const cc_layout *cc_find_layout(VALUE object)
{
    if (layout_count == CC_LAYOUT_SLOTS / 2) {
        memset(cc_layouts, 0, sizeof cc_layouts);
        layout_count = 0;
    }

    VALUE key = cc_layout_key(object);
    cc_layout *home = &cc_layouts[cc_layout_slot(key)];
    cc_layout *layout = home;
    while (layout->key && layout->key != key) {
        layout = &cc_layouts[(layout - cc_layouts + 1) % CC_LAYOUT_SLOTS];
    }
    if (!layout->key) {
        *layout = (cc_layout){.key = key};
        layout_count++;
        bool learnable = RB_TYPE_P(object, T_OBJECT) && !RB_OBJ_FROZEN_RAW(object);
        if (caching && learnable) learn(object, layout);
    }

    /* The shape in use takes the slot that the inline code looks at. */
    cc_layout found = *layout;
    *layout = *home;
    *home = found;
    return home;
}

static VALUE object_with(cc_ivar first, cc_ivar second)
{
    VALUE object = rb_obj_alloc(rb_cObject);
    rb_ivar_set(object, cc_ivar_ids[first], Qtrue);
    rb_ivar_set(object, cc_ivar_ids[second], Qfalse);
    return object;
}

/* Proving a layout on one object is enough only if the key tells layouts apart. */
static bool can_learn_layouts(void)
{
    VALUE one = object_with(CC_IVAR_name, CC_IVAR_noun);
    VALUE reversed = object_with(CC_IVAR_noun, CC_IVAR_name);
    cc_layout layout = {0};
    learn(one, &layout);
    return layout.places[CC_IVAR_noun] == 2 && cc_layout_key(one) != cc_layout_key(reversed);
}

bool cc_read_ivars_directly(bool wanted)
{
    caching = wanted && can_learn_layouts();
    return caching;
}

#else

bool cc_read_ivars_directly(bool wanted)
{
    return false;
}

#endif

#define IVAR_NAME(name) "@" #name,

void cc_init_ivars(void)
{
    static const char *const NAMES[] = {CC_IVARS(IVAR_NAME)};
    for (size_t at = 0; at < sizeof NAMES / sizeof *NAMES; at++)
        cc_ivar_ids[at] = rb_intern(NAMES[at]);
}
