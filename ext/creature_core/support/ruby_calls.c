#include "support/ruby_calls.h"

VALUE cc_native;
uint64_t cc_ruby_calls = 1;

VALUE cc_method_set(const char *name)
{
    return rb_define_module_under(cc_native, name);
}

VALUE cc_native_class(const char *name)
{
    VALUE klass = rb_define_class_under(cc_native, name, rb_cObject);
    rb_undef_alloc_func(klass);
    return klass;
}

void cc_keep(VALUE *place, VALUE value)
{
    *place = value;
    rb_gc_register_address(place);
    RB_GC_GUARD(value);
}

VALUE cc_call1(VALUE receiver, ID name, VALUE argument)
{
    return cc_call(receiver, name, 1, &argument);
}

void cc_init_ruby_calls(void)
{
    cc_keep(&cc_native, rb_define_module_under(rb_define_module("CreatureCore"), "Native"));
}
