/* The least that any C method could cost: each of these only returns a result of the right shape.
 */
#include <ruby.h>

static VALUE same(VALUE floor, VALUE result)
{
    return result;
}

static VALUE array(VALUE floor, VALUE result)
{
    return rb_ary_new_from_values(RARRAY_LEN(result), RARRAY_CONST_PTR(result));
}

static int renew_string(VALUE key, VALUE value, VALUE copy)
{
    if (RB_TYPE_P(value, T_STRING) && !RB_OBJ_FROZEN(value)) {
        rb_hash_aset(copy, key, rb_str_new(RSTRING_PTR(value), RSTRING_LEN(value)));
    }
    return ST_CONTINUE;
}

static VALUE hash(VALUE floor, VALUE result)
{
    VALUE copy = rb_hash_dup(result);
    rb_hash_foreach(result, renew_string, copy);
    return copy;
}

void Init_floor(void)
{
    VALUE floor = rb_define_module("Floor");
    rb_define_singleton_method(floor, "same", same, 1);
    rb_define_singleton_method(floor, "array", array, 1);
    rb_define_singleton_method(floor, "hash_of", hash, 1);
}
