#include "flags/unarmed_combat.h"

#include "support/clock.h"
#include "support/constants.h"
#include "support/ivars.h"
#include "support/overrides.h"

/* Returns Time.now - `time` > `seconds`. */
static VALUE has_lapsed(VALUE time, VALUE seconds)
{
    cc_memo memo = {0};
    cc_age age = cc_compare_age(time, seconds, &memo);
    if (age != CC_AGE_UNCLEAR) return cc_boolean(age == CC_OLDER);
    return cc_send1(cc_send1(cc_time_now(&memo), "-", time), ">", seconds);
}

static VALUE creature_ucs_expired(VALUE creature)
{
    VALUE updated = cc_get(creature, ucs_updated);
    return RTEST(updated) ? has_lapsed(updated, cc_constant(UCS_TTL)) : Qtrue;
}

static bool is_expired(VALUE creature)
{
    return RTEST(cc_inlines(creature, UCS_EXPIRED) ? creature_ucs_expired(creature)
                                                   : cc_send(creature, "ucs_expired?"));
}

static VALUE creature_ucs_position(VALUE creature)
{
    return is_expired(creature) ? Qnil : cc_get(creature, ucs_position);
}

static VALUE creature_ucs_tierup(VALUE creature)
{
    return is_expired(creature) ? Qnil : cc_get(creature, ucs_tierup);
}

static VALUE creature_smote(VALUE creature)
{
    VALUE smote = cc_get(creature, ucs_smote);
    if (!RTEST(smote)) return Qfalse;
    if (!RTEST(has_lapsed(smote, cc_constant(UCS_SMITE_TTL)))) return Qtrue;

    cc_set(creature, ucs_smote, Qnil);
    return Qfalse;
}

void cc_init_unarmed_combat(void)
{
    VALUE methods = cc_method_set("GemStoneMethods");
    rb_define_method(methods, "ucs_expired?", creature_ucs_expired, 0);
    rb_define_method(methods, "ucs_position", creature_ucs_position, 0);
    rb_define_method(methods, "ucs_tierup", creature_ucs_tierup, 0);
    rb_define_method(methods, "smote?", creature_smote, 0);
}
