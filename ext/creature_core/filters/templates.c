#include "filters/templates.h"

#include "core/template_scan.h"
#include "support/strings.h"

VALUE cc_gemstone_namespace;

/* Whether asking `templates` for `name` runs only code that the gem knows, which will not raise. */
static bool is_known_lookup(VALUE templates, VALUE name)
{
    const cc_class_info *info = cc_class_info_for(templates);
    return cc_may_inline(info, TEMPLATE_LOOKUP) && cc_may_inline(info, LOAD_TEMPLATES) &&
           cc_may_inline(info, FIX_TEMPLATE_NAME) &&
           (NIL_P(name) || (cc_is_string(name) && cc_is_ascii(name)));
}

/*
 * Lich marks the creature before it has the answer, so another thread may find no template, and a
 * kill leaves none for good. That order is kept only for a lookup that could raise, or ask again.
 */
static VALUE creature_template(VALUE creature)
{
    if (cc_has(creature, template_looked_up)) return cc_get(creature, template);

    VALUE templates = rb_const_get(cc_gemstone_namespace, rb_intern("CreatureTemplate"));
    VALUE name = cc_get(creature, name);
    if (!is_known_lookup(templates, name)) cc_set(creature, template_looked_up, Qtrue);

    VALUE found = cc_send1(templates, "[]", name);
    cc_set(creature, template_looked_up, Qtrue);
    cc_set(creature, template, found);
    return found;
}

/* Native.template_name(a file's text) gives nil unless cc_scan_template accepts it. */
static VALUE native_template_name(VALUE native, VALUE text)
{
    cc_span name;
    Check_Type(text, T_STRING);
    return cc_scan_template(cc_bytes(text), cc_length(text), &name) ? cc_slice(text, name) : Qnil;
}

static VALUE bind_namespace(VALUE methods, VALUE namespace)
{
    Check_Type(namespace, T_MODULE);
    return cc_gemstone_namespace = namespace;
}

void cc_init_templates(void)
{
    VALUE methods = cc_method_set("GemStoneMethods");
    cc_keep(&cc_gemstone_namespace, methods);
    rb_define_singleton_method(methods, "namespace=", bind_namespace, 1);
    rb_define_method(methods, "template", creature_template, 0);
    rb_define_singleton_method(cc_native, "template_name", native_template_name, 1);
}
