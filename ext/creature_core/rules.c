#include "rules.h"

cc_rule_steps cc_rules;

static cc_step *step_of(VALUE unit)
{
    if (unit == cc_symbol("registry")) return &cc_rules.registry;
    if (unit == cc_symbol("statuses")) return &cc_rules.statuses;
    if (unit == cc_symbol("snapshots")) return &cc_rules.snapshots;
    if (unit == cc_symbol("hostiles")) return &cc_rules.hostiles;
    if (unit == cc_symbol("hit_points")) return &cc_rules.hit_points;
    if (unit == cc_symbol("feeds")) return &cc_rules.feeds;
    return NULL;
}

/* A unit that has never changed has no step to set. */
static VALUE native_follow(VALUE native, VALUE unit, VALUE step)
{
    int number = NUM2INT(step);
    if (number < CC_STEP_5_20 || number > CC_STEP_E) rb_raise(rb_eArgError, "no step %d", number);

    cc_step *place = step_of(unit);
    if (place) *place = (cc_step)number;
    return Qnil;
}

void cc_init_rules(void)
{
    rb_define_singleton_method(cc_native, "follow", native_follow, 2);
}
