#include "stock.h"

cc_verdict cc_verdicts[CC_VERDICT_SLOTS];

static int verdict_count;
static unsigned generation;

static VALUE drop_verdicts(VALUE native)
{
    for (int slot = 0; slot < CC_VERDICT_SLOTS; slot++) cc_verdicts[slot] = (cc_verdict){0};
    verdict_count = 0;
    generation++;
    return Qnil;
}

/* The class's own slot, or the free one where it belongs. */
static cc_verdict *slot_for(VALUE klass)
{
    size_t slot = cc_verdict_slot(klass);
    while (cc_verdicts[slot].klass && cc_verdicts[slot].klass != klass) {
        slot = (slot + 1) % CC_VERDICT_SLOTS;
    }
    return &cc_verdicts[slot];
}

/* One creature with its own methods is not worth a verdict. A host always has a singleton. */
static bool deserves_verdict(VALUE object)
{
    if (RB_SPECIAL_CONST_P(object)) return false;
    if (RB_TYPE_P(object, T_CLASS) || RB_TYPE_P(object, T_MODULE)) {
        return RB_FL_TEST(RBASIC_CLASS(object), RUBY_FL_SINGLETON);
    }
    return !RB_FL_TEST(RBASIC_CLASS(object), RUBY_FL_SINGLETON);
}

cc_verdict *cc_find_verdict(VALUE object)
{
    static cc_verdict nothing_stock;

    while (deserves_verdict(object)) {
        VALUE klass = RBASIC_CLASS(object);
        if (slot_for(klass)->klass) return slot_for(klass);

        unsigned asked_in = generation;
        cc_mask stock = NUM2ULL(cc_send2(cc_native, "verdict", klass, object));
        if (asked_in != generation || slot_for(klass)->klass) continue;

        if (verdict_count == CC_VERDICT_SLOTS / 2) drop_verdicts(cc_native);
        *slot_for(klass) = (cc_verdict){klass, stock, NULL};
        verdict_count++;
    }
    return &nothing_stock;
}

#define ROLE_NAME(role, name) name,

void cc_init_stock(void)
{
    static const char *const NAMES[] = {CC_ROLES(ROLE_NAME)};

    VALUE roles = rb_ary_new();
    for (int role = 0; role < CC_ROLE_COUNT; role++) {
        rb_ary_push(roles, rb_obj_freeze(rb_utf8_str_new_cstr(NAMES[role])));
    }
    rb_define_const(cc_native, "ROLES", rb_obj_freeze(roles));
    rb_define_singleton_method(cc_native, "drop_verdicts", drop_verdicts, 0);

    /* This also pins the classes, whose addresses are the table's keys. */
    for (int slot = 0; slot < CC_VERDICT_SLOTS; slot++) cc_keep(&cc_verdicts[slot].klass, 0);
}
