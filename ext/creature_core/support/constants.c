#include "support/constants.h"

#include "support/symbols.h"

VALUE cc_constants[CC_CONSTANT_COUNT];

static VALUE constant_names;

static VALUE native_bind_constant(VALUE native, VALUE name, VALUE value)
{
    return cc_constants[cc_number_of(constant_names, name, "constant")] = value;
}

#define CONSTANT_NAME(name) #name,

void cc_init_constants(void)
{
    static const char *const NAMES[] = {CC_CONSTANTS(CONSTANT_NAME)};
    cc_define_symbols(&constant_names, "CONSTANTS", NAMES, CC_CONSTANT_COUNT);
    for (int at = 0; at < CC_CONSTANT_COUNT; at++) cc_keep(&cc_constants[at], Qnil);
    rb_define_singleton_method(cc_native, "bind_constant", native_bind_constant, 2);
}
