#include "filters/hit_points.h"

#include "support/numbers.h"
#include "support/revisions.h"

enum { DEFAULT_LOW_PERCENT = 25, LAST_RESORT_HP = 400 };

/* A maximum of zero is how the server marks something that cannot be fought. */
static bool are_server_figures(VALUE health, VALUE max_health)
{
    if (!RB_INTEGER_TYPE_P(health)) return false;
    if (RB_FIXNUM_P(max_health)) return RB_FIX2LONG(max_health) > 0;
    return RB_TYPE_P(max_health, T_BIGNUM) && rb_big_cmp(max_health, INT2FIX(0)) == INT2FIX(1);
}

static inline VALUE creature_authoritative_health(VALUE creature)
{
    return cc_boolean(are_server_figures(cc_get(creature, health), cc_get(creature, max_health)));
}

bool cc_server_says_dead(VALUE creature)
{
    VALUE health = cc_get(creature, health);
    if (!are_server_figures(health, cc_get(creature, max_health))) return false;
    return RB_FIXNUM_P(health) ? RB_FIX2LONG(health) <= 0 : RBIGNUM_NEGATIVE_P(health);
}

/* Lich's combat tracker has a setting for this. Outside Lich there is no tracker to ask. */
static VALUE fallback_hp(void)
{
    bool tracked = rb_const_defined_at(cc_gemstone_namespace, rb_intern("Combat"));
    return tracked ? cc_send1(cc_native, "tracker_hp", INT2FIX(LAST_RESORT_HP))
                   : INT2FIX(LAST_RESORT_HP);
}

static inline bool has_server_figures(const cc_receiver *it)
{
    return RTEST(cc_may_inline(it, AUTHORITATIVE_HEALTH)
                     ? creature_authoritative_health(it->creature)
                     : cc_send(it->creature, "authoritative_health?"));
}

static inline VALUE estimate_max_hp(const cc_receiver *it)
{
    VALUE entry = cc_template_of(it);
    if (!NIL_P(entry)) {
        VALUE hp =
            cc_inlines(entry, TEMPLATE_MAX_HP) ? cc_get(entry, max_hp) : cc_send(entry, "max_hp");
        if (cc_is_positive(hp)) return hp;
    }
    if (!it->memo->fallback_hp) it->memo->fallback_hp = fallback_hp();
    return it->memo->fallback_hp;
}

static inline VALUE inferred_max_hp(const cc_receiver *it)
{
    return cc_may_inline(it, INFERRED_MAX_HP) ? estimate_max_hp(it)
                                              : cc_send(it->creature, "inferred_max_hp");
}

static inline VALUE compute_max_hp(const cc_receiver *it)
{
    if (!cc_follows(MAX_HP, server_health)) return estimate_max_hp(it);
    return has_server_figures(it) ? cc_get(it->creature, max_health) : inferred_max_hp(it);
}

static inline VALUE max_hp(const cc_receiver *it)
{
    return cc_may_inline(it, MAX_HP) ? compute_max_hp(it) : cc_send(it->creature, "max_hp");
}

VALUE cc_max_hp(const cc_receiver *it)
{
    return max_hp(it);
}

/* A further call of max_hp. `earlier` is what it gave when cc_ruby_calls was `calls`. */
static inline VALUE max_hp_again(const cc_receiver *it, VALUE earlier, uint64_t calls)
{
    return cc_no_call_since(calls) ? earlier : max_hp(it);
}

static inline VALUE less_damage(VALUE hp, const cc_receiver *it)
{
    VALUE damage = cc_get(it->creature, damage_taken);
    if (!RB_FIXNUM_P(hp) || !RB_FIXNUM_P(damage)) return cc_send1(hp, "-", damage);
    return LONG2NUM(RB_FIX2LONG(hp) - RB_FIX2LONG(damage));
}

static inline VALUE compute_current_hp(const cc_receiver *it)
{
    if (cc_follows(CURRENT_HP, server_health)) {
        return has_server_figures(it) ? cc_get(it->creature, health)
                                      : less_damage(inferred_max_hp(it), it);
    }

    uint64_t calls = cc_ruby_calls;
    VALUE most = max_hp(it);
    if (!RTEST(most)) return Qnil;

    VALUE left = less_damage(max_hp_again(it, most, calls), it);
    if (!RB_FIXNUM_P(left)) return cc_send(rb_assoc_new(left, INT2FIX(0)), "max");
    return RB_FIX2LONG(left) < 0 ? INT2FIX(0) : left;
}

static inline VALUE current_hp(const cc_receiver *it)
{
    if (!cc_may_inline(it, CURRENT_HP)) return cc_send(it->creature, "current_hp");
    return compute_current_hp(it);
}

VALUE cc_current_hp(const cc_receiver *it)
{
    return current_hp(it);
}

static inline VALUE compute_dead(const cc_receiver *it)
{
    VALUE hp = current_hp(it);
    if (cc_follows(DEAD, server_health)) return cc_is_at_most(hp, INT2FIX(0));
    return RB_FIXNUM_P(hp) ? cc_boolean(hp == INT2FIX(0)) : cc_send1(hp, "==", INT2FIX(0));
}

VALUE cc_is_dead(const cc_receiver *it)
{
    return cc_may_inline(it, DEAD) ? compute_dead(it) : cc_send(it->creature, "dead?");
}

bool cc_is_unhurt(const cc_receiver *it)
{
    return cc_inlines_death(it) && cc_get(it->creature, damage_taken) == INT2FIX(0) &&
           NIL_P(cc_get(it->creature, health));
}

bool cc_knows_hit_points(const cc_receiver *it)
{
    if (!cc_inlines_death(it)) return false;
    return cc_has(it->creature, template_looked_up) ||
           (cc_follows(CURRENT_HP, server_health) && has_server_figures(it));
}

static VALUE percent_of(VALUE left, VALUE most)
{
    if (!RB_FIXNUM_P(left) || !RB_FIXNUM_P(most)) {
        VALUE share = cc_send1(cc_send(left, "to_f"), "/", most);
        return cc_send1(cc_send1(share, "*", INT2FIX(100)), "round", INT2FIX(1));
    }
    double percent = (double)RB_FIX2LONG(left) / (double)RB_FIX2LONG(most) * 100;
    VALUE rounded = cc_clear_tenths(percent);
    if (rounded != Qundef) return rounded;

    /* Rounding changes no creature, so it is left out of cc_ruby_calls. */
    return rb_funcall(DBL2NUM(percent), rb_intern("round"), 1, INT2FIX(1));
}

static VALUE compute_hp_percent(const cc_receiver *it)
{
    bool asks_once = cc_follows(HP_PERCENT, server_health);
    uint64_t calls = cc_ruby_calls;
    VALUE most = max_hp(it);
    if (!asks_once && RTEST(most)) most = max_hp_again(it, most, calls);
    if (!cc_is_positive(most)) return Qnil;

    VALUE left = current_hp(it);
    return percent_of(left, asks_once ? most : max_hp_again(it, most, calls));
}

static VALUE hp_percent(const cc_receiver *it)
{
    return cc_may_inline(it, HP_PERCENT) ? compute_hp_percent(it)
                                         : cc_send(it->creature, "hp_percent");
}

static VALUE compute_low_hp(const cc_receiver *it, VALUE threshold)
{
    uint64_t calls = cc_ruby_calls;
    VALUE percent = hp_percent(it);
    if (!RTEST(percent)) return Qfalse;
    return cc_is_at_most(cc_no_call_since(calls) ? percent : hp_percent(it), threshold);
}

bool cc_has_low_hp(const cc_receiver *it, VALUE unused)
{
    return RTEST(cc_may_inline(it, LOW_HP) ? compute_low_hp(it, INT2FIX(DEFAULT_LOW_PERCENT))
                                           : cc_send(it->creature, "low_hp?"));
}

bool cc_has_hp_below(const cc_receiver *it, VALUE limit)
{
    VALUE percent = hp_percent(it);
    if (RB_FLOAT_TYPE_P(percent)) return RFLOAT_VALUE(percent) < NUM2DBL(limit);
    return RTEST(percent) && RTEST(cc_send1(percent, "<", limit));
}

static VALUE creature_hp_percent(VALUE creature)
{
    return compute_hp_percent(cc_receiver_for(creature, &(cc_memo){0}));
}

static VALUE creature_low_hp(int argc, const VALUE *argv, VALUE creature)
{
    VALUE threshold = rb_check_arity(argc, 0, 1) == 1 ? argv[0] : INT2FIX(DEFAULT_LOW_PERCENT);
    return compute_low_hp(cc_receiver_for(creature, &(cc_memo){0}), threshold);
}

static VALUE creature_inferred_max_hp(VALUE creature)
{
    return estimate_max_hp(cc_receiver_for(creature, &(cc_memo){0}));
}

static VALUE creature_max_hp(VALUE creature)
{
    return compute_max_hp(cc_receiver_for(creature, &(cc_memo){0}));
}

static VALUE creature_current_hp(VALUE creature)
{
    return compute_current_hp(cc_receiver_for(creature, &(cc_memo){0}));
}

static VALUE creature_dead(VALUE creature)
{
    return compute_dead(cc_receiver_for(creature, &(cc_memo){0}));
}

void cc_init_hit_points(void)
{
    VALUE methods = cc_method_set("GemStoneMethods");
    rb_define_method(methods, "max_hp", creature_max_hp, 0);
    rb_define_method(methods, "current_hp", creature_current_hp, 0);
    rb_define_method(methods, "hp_percent", creature_hp_percent, 0);
    rb_define_method(methods, "low_hp?", creature_low_hp, -1);
    rb_define_method(methods, "dead?", creature_dead, 0);
    rb_define_private_method(methods, "authoritative_health?", creature_authoritative_health, 0);
    rb_define_private_method(methods, "inferred_max_hp", creature_inferred_max_hp, 0);
}
