#include "support/debug.h"

VALUE cc_debug_level;

/* Joins as string interpolation does, so that a binary name gives a line in the same encoding. */
static VALUE interpolate(const char *format, const VALUE *values)
{
    VALUE line = rb_utf8_str_new("", 0);
    for (;;) {
        size_t literal = strcspn(format, "%");
        rb_str_cat(line, format, (long)literal);
        if (!format[literal]) return line;

        rb_str_append(line, rb_obj_as_string(*values++));
        format += literal + 1;
    }
}

VALUE cc_log_values(VALUE creature, const char *format, const VALUE *values)
{
    return cc_send1(creature, "debug_log", interpolate(format, values));
}

VALUE cc_respond_values(VALUE host, const char *format, const VALUE *values)
{
    return cc_send2(cc_native, "respond", host, interpolate(format, values));
}

static VALUE get_level(ID name, VALUE *unused)
{
    return cc_debug_level;
}

static void set_level(VALUE level, ID name, VALUE *unused)
{
    cc_debug_level = level;
}

/*
 * Backing the global with a C variable makes reading it free. It has to be a virtual one: once a
 * global has been assigned, compaction takes the address given to rb_define_variable for an object.
 */
void cc_init_debug(void)
{
    cc_keep(&cc_debug_level, rb_gv_get("$creature_debug"));
    rb_define_virtual_variable("$creature_debug", get_level, set_level);
}
