#include "registry/limits.h"

#include "registry/backend.h"

/* The settings' own readers fill in their defaults, so they are called while a setting is unset. */
static VALUE setting(VALUE host, bool inlined, ID variable, ID reader)
{
    VALUE value = inlined ? rb_attr_get(host, variable) : Qnil;
    return RTEST(value) ? value : cc_call(host, reader, 0, NULL);
}

bool cc_registers_automatically(VALUE host)
{
    return RTEST(setting(host, cc_inlines(host, AUTO_REGISTER), rb_intern("@auto_register"),
                         rb_intern("auto_register?")));
}

static VALUE host_is_full(VALUE host)
{
    VALUE size = cc_inlines(host, SIZE) ? cc_creature_count(host) : cc_send(host, "size");
    VALUE most =
        setting(host, cc_inlines(host, MAX_SIZE), rb_intern("@max_size"), rb_intern("max_size"));
    if (!RB_FIXNUM_P(size) || !RB_FIXNUM_P(most)) return cc_send1(size, ">=", most);
    return cc_boolean(RB_FIX2LONG(size) >= RB_FIX2LONG(most));
}

bool cc_is_full(VALUE host)
{
    return RTEST(cc_inlines(host, FULL) ? host_is_full(host) : cc_send(host, "full?"));
}

void cc_init_limits(void)
{
    VALUE methods = cc_method_set("HostMethods");
    rb_define_method(methods, "size", cc_creature_count, 0);
    rb_define_method(methods, "full?", host_is_full, 0);
}
