#include "filters/conditions.h"

#include "flags/flag_tables.h"
#include "support/collections.h"
#include "support/ivars.h"

CC_APART static VALUE ask_if_off_balance(VALUE balance)
{
    VALUE level = cc_send1(cc_tables.balance_values, "index", balance);
    if (NIL_P(level)) return Qfalse;
    return cc_send1(level, "<", cc_send1(cc_tables.balance_values, "index", cc_literal("solidly")));
}

/* The levels are listed worst first. */
static VALUE creature_off_balance(VALUE creature)
{
    VALUE balance = cc_get(creature, balance);
    if (!RTEST(balance)) return Qfalse;

    int solid = cc_name_find(&cc_tables.balances, (cc_text) "solidly", strlen("solidly"));
    if (!cc_tables.balances_compiled || solid == CC_NO_NAME || !cc_is_string(balance) ||
        !cc_is_ascii(balance)) {
        return ask_if_off_balance(balance);
    }
    int level = cc_number_in(&cc_tables.balances, balance);
    return cc_boolean(level != CC_NO_NAME && level < solid);
}

static CC_INSIDE VALUE has_condition(VALUE creature, const char *name)
{
    if (!cc_inlines(creature, CONDITION)) return cc_send1(creature, "condition?", cc_literal(name));

    VALUE list = cc_get(creature, conditions);
    VALUE listed = cc_scan_for_name(list, name, strlen(name));
    return listed != Qundef ? listed : cc_send1(list, "include?", rb_utf8_str_new_cstr(name));
}

static VALUE creature_cursed(VALUE creature)
{
    return has_condition(creature, "cursed");
}

/* An Empath's manipulation, which wears off. The tags go on saying hostile meanwhile. */
static VALUE creature_friendly(VALUE creature)
{
    return has_condition(creature, "friendly");
}

bool cc_is_off_balance(const cc_receiver *it, VALUE unused)
{
    return RTEST(cc_may_inline(it, OFF_BALANCE) ? creature_off_balance(it->creature)
                                                : cc_send(it->creature, "off_balance?"));
}

bool cc_is_cursed(const cc_receiver *it, VALUE unused)
{
    return RTEST(cc_may_inline(it, CURSED) ? creature_cursed(it->creature)
                                           : cc_send(it->creature, "cursed?"));
}

bool cc_is_friendly(const cc_receiver *it, VALUE unused)
{
    return RTEST(cc_may_inline(it, FRIENDLY) ? creature_friendly(it->creature)
                                             : cc_send(it->creature, "friendly?"));
}

void cc_init_conditions(void)
{
    VALUE methods = cc_method_set("DragonRealmsMethods");
    rb_define_method(methods, "off_balance?", creature_off_balance, 0);
    rb_define_method(methods, "cursed?", creature_cursed, 0);
    rb_define_method(methods, "friendly?", creature_friendly, 0);
}
