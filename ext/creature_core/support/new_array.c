#include "support/new_array.h"

#ifdef CC_DIRECT_ACCESS

/* Beyond this, Ruby itself copies with one barrier for all. */
enum { MOST_ITEMS = 16 };

static bool filling;

VALUE cc_new_array(long count, const VALUE *items)
{
    if (!filling || count > MOST_ITEMS) return rb_ary_new_from_values(count, items);

    VALUE array = rb_ary_new_capa(count);
    if (RB_UNLIKELY(!RB_FL_TEST_RAW(array, RARRAY_EMBED_FLAG)))
        return rb_ary_cat(array, items, count);

    VALUE *inside = (VALUE *)RARRAY_CONST_PTR(array);
    for (long at = 0; at < count; at++) inside[at] = items[at];
    RBASIC(array)->flags |= (VALUE)count << RARRAY_EMBED_LEN_SHIFT;
    return array;
}

static bool proves_right(void)
{
    VALUE items[MOST_ITEMS];
    for (long count = 1; count <= MOST_ITEMS; count++) {
        items[count - 1] = LONG2FIX(count);
        VALUE expected = rb_ary_new_from_values(count, items);
        if (!RTEST(cc_send1(expected, "==", cc_new_array(count, items)))) return false;
    }
    return true;
}

bool cc_fill_arrays_directly(bool wanted)
{
    filling = wanted;
    filling = wanted && proves_right();
    return filling;
}

#else

VALUE cc_new_array(long count, const VALUE *items)
{
    return rb_ary_new_from_values(count, items);
}

bool cc_fill_arrays_directly(bool wanted)
{
    return false;
}

#endif
