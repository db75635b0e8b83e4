#include "filters/facts.h"

#include "filters/conditions.h"
#include "filters/hit_points.h"
#include "filters/identity.h"
#include "filters/positions.h"
#include "flags/classification.h"

/* What a script's `template` gives may lack the reader. */
static bool says(VALUE entry, ID reader)
{
    cc_ruby_calls++;
    VALUE answer = rb_check_funcall(entry, reader, 0, NULL);
    return answer != Qundef && RTEST(answer);
}

static bool is_undead(const cc_receiver *it, VALUE unused)
{
    VALUE entry = cc_template_of(it);
    if (NIL_P(entry)) return false;
    return cc_inlines(entry, TEMPLATE_UNDEAD) ? RTEST(cc_get(entry, undead))
                                              : says(entry, rb_intern("undead"));
}

static bool is_boss(const cc_receiver *it, VALUE templates_say)
{
    if (RTEST(cc_crtr_flag(it, cc_symbol("mini_boss")))) return true;
    if (RTEST(cc_crtr_flag(it, cc_symbol("ascension_boss")))) return true;

    VALUE entry = RTEST(templates_say) ? cc_template_of(it) : Qnil;
    return !NIL_P(entry) && says(entry, rb_intern("boss"));
}

static const struct {
    const char *kind;
    cc_fact_test test;
} TESTS[] = {
    {"range", cc_is_at_range},
    {"position", cc_is_placed},
    {"assessed", cc_is_assessed},
    {"off_balance", cc_is_off_balance},
    {"cursed", cc_is_cursed},
    {"friendly", cc_is_friendly},
    {"low_hp", cc_has_low_hp},
    {"hp_below", cc_has_hp_below},
    {"undead", is_undead},
    {"boss", is_boss},
    {"id", cc_has_id},
    {"named", cc_is_named},
    {"unlisted", cc_is_unlisted},
    {"unnamed", cc_is_unnamed},
};

cc_fact_test cc_test_for(VALUE kind)
{
    Check_Type(kind, T_SYMBOL);
    VALUE name = rb_sym2str(kind);
    for (size_t at = 0; at < sizeof TESTS / sizeof *TESTS; at++) {
        if (cc_span_is(cc_bytes(name), cc_whole(name), TESTS[at].kind)) return TESTS[at].test;
    }
    rb_raise(rb_eArgError, "the C has no test called %" PRIsVALUE, kind);
}
