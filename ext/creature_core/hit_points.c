#include "hit_points.h"

#include "fields.h"
#include "rules.h"
#include "stock.h"

enum { DEFAULT_LOW_PERCENT = 25, LAST_RESORT_HP = 400 };

static VALUE gemstone_namespace;

static bool server_figures_count(void)
{
    return cc_rules.hit_points >= CC_STEP_C;
}

static inline bool is_positive(VALUE number)
{
    if (RB_FIXNUM_P(number)) return RB_FIX2LONG(number) > 0;
    return RTEST(number) && RTEST(cc_send1(number, ">", INT2FIX(0)));
}

/* A maximum of zero is how the server marks something that cannot be fought. */
static VALUE creature_authoritative_health(VALUE creature)
{
    VALUE most = cc_get(creature, max_health);
    return cc_boolean(RB_INTEGER_TYPE_P(cc_get(creature, health)) && RB_INTEGER_TYPE_P(most) &&
                      is_positive(most));
}

/* Lich's combat tracker has a setting for this. Outside Lich there is no tracker to ask. */
static VALUE fallback_hp(void)
{
    bool tracked = rb_const_defined_at(gemstone_namespace, rb_intern("Combat"));
    return tracked ? cc_send1(cc_native, "tracker_hp", INT2FIX(LAST_RESORT_HP))
                   : INT2FIX(LAST_RESORT_HP);
}

static inline bool has_server_figures(const cc_subject *it)
{
    if (!server_figures_count()) return false;
    return RTEST(cc_may_inline(it, AUTHORITATIVE_HEALTH)
                     ? creature_authoritative_health(it->creature)
                     : cc_send(it->creature, "authoritative_health?"));
}

static inline VALUE estimate_max_hp(const cc_subject *it)
{
    bool remembered = cc_may_inline(it, TEMPLATE) && cc_has(it->creature, template_looked_up);
    VALUE entry = remembered ? cc_get(it->creature, template) : cc_send(it->creature, "template");
    if (!NIL_P(entry)) {
        VALUE hp =
            cc_is_stock(entry, TEMPLATE_MAX_HP) ? cc_get(entry, max_hp) : cc_send(entry, "max_hp");
        if (is_positive(hp)) return hp;
    }
    if (!it->once->fallback_hp) it->once->fallback_hp = fallback_hp();
    return it->once->fallback_hp;
}

static inline VALUE inferred_max_hp(const cc_subject *it)
{
    bool inlined = !server_figures_count() || cc_may_inline(it, INFERRED_MAX_HP);
    return inlined ? estimate_max_hp(it) : cc_send(it->creature, "inferred_max_hp");
}

static inline VALUE compute_max_hp(const cc_subject *it)
{
    if (has_server_figures(it)) return cc_get(it->creature, max_health);
    return inferred_max_hp(it);
}

static inline VALUE max_hp(const cc_subject *it)
{
    return cc_may_inline(it, MAX_HP) ? compute_max_hp(it) : cc_send(it->creature, "max_hp");
}

static inline VALUE less_damage(VALUE hp, const cc_subject *it)
{
    VALUE damage = cc_get(it->creature, damage_taken);
    if (!RB_FIXNUM_P(hp) || !RB_FIXNUM_P(damage)) return cc_send1(hp, "-", damage);
    return LONG2NUM(RB_FIX2LONG(hp) - RB_FIX2LONG(damage));
}

static inline VALUE compute_current_hp(const cc_subject *it)
{
    if (has_server_figures(it)) return cc_get(it->creature, health);
    if (server_figures_count()) return less_damage(inferred_max_hp(it), it);

    VALUE most = max_hp(it);
    if (!RTEST(most)) return Qnil;

    VALUE left = less_damage(most, it);
    if (!RB_FIXNUM_P(left)) return cc_send(rb_assoc_new(left, INT2FIX(0)), "max");
    return RB_FIX2LONG(left) < 0 ? INT2FIX(0) : left;
}

static inline VALUE current_hp(const cc_subject *it)
{
    if (!cc_may_inline(it, CURRENT_HP)) return cc_send(it->creature, "current_hp");
    return compute_current_hp(it);
}

static inline VALUE compute_dead(const cc_subject *it)
{
    VALUE hp = current_hp(it);
    if (server_figures_count()) {
        return RB_FIXNUM_P(hp) ? cc_boolean(RB_FIX2LONG(hp) <= 0) : cc_send1(hp, "<=", INT2FIX(0));
    }
    return RB_FIXNUM_P(hp) ? cc_boolean(hp == INT2FIX(0)) : cc_send1(hp, "==", INT2FIX(0));
}

VALUE cc_is_dead(const cc_subject *it)
{
    return cc_may_inline(it, DEAD) ? compute_dead(it) : cc_send(it->creature, "dead?");
}

static VALUE creature_hp_percent(VALUE creature)
{
    const cc_subject *it = cc_subject_of(creature, &(cc_once){0});
    VALUE most = max_hp(it);
    if (!is_positive(most)) return Qnil;

    VALUE left = current_hp(it);
    VALUE percent = RB_FIXNUM_P(left) && RB_FIXNUM_P(most)
                        ? DBL2NUM((double)RB_FIX2LONG(left) / (double)RB_FIX2LONG(most) * 100)
                        : cc_send1(cc_send1(cc_send(left, "to_f"), "/", most), "*", INT2FIX(100));
    return cc_send1(percent, "round", INT2FIX(1));
}

static VALUE creature_low_hp(int argc, const VALUE *argv, VALUE creature)
{
    VALUE threshold = rb_check_arity(argc, 0, 1) == 1 ? argv[0] : INT2FIX(DEFAULT_LOW_PERCENT);
    VALUE percent = cc_is_stock(creature, HP_PERCENT) ? creature_hp_percent(creature)
                                                      : cc_send(creature, "hp_percent");
    return RTEST(percent) ? cc_send1(percent, "<=", threshold) : Qfalse;
}

static VALUE creature_inferred_max_hp(VALUE creature)
{
    return estimate_max_hp(cc_subject_of(creature, &(cc_once){0}));
}

static VALUE creature_max_hp(VALUE creature)
{
    return compute_max_hp(cc_subject_of(creature, &(cc_once){0}));
}

static VALUE creature_current_hp(VALUE creature)
{
    return compute_current_hp(cc_subject_of(creature, &(cc_once){0}));
}

static VALUE creature_dead(VALUE creature)
{
    return compute_dead(cc_subject_of(creature, &(cc_once){0}));
}

static VALUE bind_namespace(VALUE methods, VALUE namespace)
{
    Check_Type(namespace, T_MODULE);
    return gemstone_namespace = namespace;
}

void cc_init_hit_points(void)
{
    VALUE methods = cc_method_set("GemStoneMethods");
    cc_keep(&gemstone_namespace, methods);
    rb_define_singleton_method(methods, "namespace=", bind_namespace, 1);
    rb_define_method(methods, "max_hp", creature_max_hp, 0);
    rb_define_method(methods, "current_hp", creature_current_hp, 0);
    rb_define_method(methods, "hp_percent", creature_hp_percent, 0);
    rb_define_method(methods, "low_hp?", creature_low_hp, -1);
    rb_define_method(methods, "dead?", creature_dead, 0);
    rb_define_private_method(methods, "authoritative_health?", creature_authoritative_health, 0);
    rb_define_private_method(methods, "inferred_max_hp", creature_inferred_max_hp, 0);
}
