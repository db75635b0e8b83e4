#include "flags/stun_estimate.h"

#include "flags/statuses.h"
#include "support/numbers.h"

static bool has_passed(VALUE time, cc_memo *memo)
{
    cc_age age = cc_compare_age(time, INT2FIX(0), memo);
    if (age != CC_AGE_UNCLEAR) return age == CC_OLDER;
    return RTEST(cc_send1(time, "<=", cc_time_now(memo)));
}

static VALUE is_active(const cc_receiver *it)
{
    VALUE end = cc_get(it->creature, stun_estimated_until);
    if (!RTEST(end) || has_passed(end, it->memo)) return Qfalse;
    return cc_has_status_named(it, "stunned", false);
}

static VALUE creature_stun_estimate_active(VALUE creature)
{
    return is_active(cc_receiver_for(creature, &(cc_memo){0}));
}

static VALUE seconds_until(VALUE time, cc_memo *memo)
{
    int64_t age = 0;
    VALUE rounded = cc_age_of(time, memo, &age) ? cc_clear_tenths((double)-age / 1e9) : Qundef;
    if (rounded != Qundef) return rounded;

    VALUE left = cc_send1(time, "-", cc_time_now(memo));
    return cc_send1(cc_send(rb_assoc_new(left, DBL2NUM(0)), "max"), "round", INT2FIX(1));
}

static VALUE creature_stunned_for(VALUE creature)
{
    const cc_receiver *it = cc_receiver_for(creature, &(cc_memo){0});
    uint64_t calls = cc_ruby_calls;
    VALUE active = cc_may_inline(it, STUN_ESTIMATE_ACTIVE)
                       ? is_active(it)
                       : cc_send(creature, "stun_estimate_active?");
    if (!RTEST(active)) return DBL2NUM(0);

    /* An override may have taken any time. */
    if (!cc_no_call_since(calls)) *it->memo = (cc_memo){0};
    return seconds_until(cc_get(creature, stun_estimated_until), it->memo);
}

void cc_init_stun_estimate(void)
{
    VALUE methods = cc_method_set("GemStoneMethods");
    rb_define_method(methods, "stunned_for", creature_stunned_for, 0);
    rb_define_private_method(methods, "stun_estimate_active?", creature_stun_estimate_active, 0);
}
