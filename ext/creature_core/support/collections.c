#include "support/collections.h"

bool cc_list_includes(VALUE list, VALUE item)
{
    return RTEST(cc_is_array(list) ? rb_ary_includes(list, item)
                                   : cc_send1(list, "include?", item));
}

void cc_list_push(VALUE list, VALUE item)
{
    (void)(cc_is_array(list) ? rb_ary_push(list, item) : cc_send1(list, "<<", item));
}

/* When the item is absent, rb_ary_delete yields it to any block that our own caller was given. */
void cc_list_delete(VALUE list, VALUE item)
{
    bool direct = cc_is_array(list) && !rb_block_given_p();
    (void)(direct ? rb_ary_delete(list, item) : cc_send1(list, "delete", item));
}

VALUE cc_list_copy(VALUE list)
{
    return rb_ary_dup(rb_convert_type(list, T_ARRAY, "Array", "to_a"));
}

void cc_map_set(VALUE map, VALUE key, VALUE value)
{
    (void)(cc_is_hash(map) ? rb_hash_aset(map, key, value) : cc_send2(map, "[]=", key, value));
}

VALUE cc_map_delete(VALUE map, VALUE key)
{
    if (!cc_is_hash(map)) return cc_send1(map, "delete", key);

    rb_check_frozen(map);
    return rb_hash_delete(map, key);
}

VALUE cc_identity_map(void)
{
    return cc_send(rb_hash_new(), "compare_by_identity");
}

static VALUE add_all(VALUE set, VALUE array)
{
    for (long at = 0; at < RARRAY_LEN(array); at++)
        rb_hash_aset(set, RARRAY_AREF(array, at), Qtrue);
    return set;
}

VALUE cc_set_of(VALUE array)
{
    return add_all(rb_hash_new(), array);
}

VALUE cc_identity_set_of(VALUE array)
{
    return add_all(cc_identity_map(), array);
}

bool cc_ask_if_ordinary(VALUE map)
{
    if (!cc_is_hash(map) || RTEST(cc_send(map, "default_proc"))) return false;
    if (RTEST(cc_send(map, "compare_by_identity?"))) return false;

    /* A default shows as the value of a key that is not there. */
    return NIL_P(rb_hash_aref(map, cc_symbol("creature_core_absent_key")));
}
