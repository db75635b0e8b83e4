#include "support/overrides.h"

cc_class_info cc_classes[CC_CLASS_SLOTS];

static int class_count;
static unsigned generation;

static VALUE forget_classes(VALUE native)
{
    for (int slot = 0; slot < CC_CLASS_SLOTS; slot++) cc_classes[slot] = (cc_class_info){0};
    class_count = 0;
    generation++;
    return Qnil;
}

/* The class's own slot, or the free one where it belongs. */
static cc_class_info *slot_for(VALUE klass)
{
    cc_class_info *slot = cc_first_slot_for(klass);
    while (slot->klass && slot->klass != klass) slot++;
    return slot;
}

/* One creature with its own methods is not worth a slot. A host always has a singleton. */
static bool deserves_slot(VALUE object)
{
    if (RB_SPECIAL_CONST_P(object)) return false;
    if (RB_TYPE_P(object, T_CLASS) || RB_TYPE_P(object, T_MODULE)) {
        return RB_FL_TEST(RBASIC_CLASS(object), RUBY_FL_SINGLETON);
    }
    return !RB_FL_TEST(RBASIC_CLASS(object), RUBY_FL_SINGLETON);
}

static cc_class_info ask_ruby_about(VALUE klass)
{
    cc_class_info info = {.klass = klass};
    VALUE answers = rb_Array(cc_send1(cc_native, "inlinable", klass));
    for (int number = 0; number < CC_METHOD_COUNT; number++) {
        if (RTEST(rb_ary_entry(answers, number))) cc_methods_add(&info.inlinable, number);
    }
    info.may_index = RTEST(cc_send1(cc_native, "may_index?", klass));
    return info;
}

cc_class_info *cc_find_class_info(VALUE object)
{
    static cc_class_info nothing_inlinable;

    while (deserves_slot(object)) {
        VALUE klass = RBASIC_CLASS(object);
        if (slot_for(klass)->klass) return slot_for(klass);

        unsigned asked_in = generation;
        cc_class_info info = ask_ruby_about(klass);
        if (asked_in != generation) continue;

        if (class_count == CC_MOST_CLASSES) forget_classes(cc_native);
        *slot_for(klass) = info;
        class_count++;
    }
    return &nothing_inlinable;
}

#define METHOD_NAME(method, name) name,

void cc_init_overrides(void)
{
    static const char *const NAMES[] = {CC_METHODS(METHOD_NAME)};
    VALUE names = rb_ary_new();
    for (int at = 0; at < CC_METHOD_COUNT; at++) {
        rb_ary_push(names, rb_obj_freeze(rb_utf8_str_new_cstr(NAMES[at])));
    }
    rb_define_const(cc_native, "METHODS", rb_obj_freeze(names));
    rb_define_singleton_method(cc_native, "forget_classes", forget_classes, 0);

    /* This also pins the classes, whose addresses are the table's keys. */
    for (int slot = 0; slot < CC_CLASS_SLOTS; slot++) cc_keep(&cc_classes[slot].klass, 0);
}
