#include "filters/coup.h"

#include "filters/hit_points.h"
#include "flags/statuses.h"
#include "support/constants.h"
#include "support/numbers.h"

/* Each rank reaches a percentage of the creature's maximum, up to a limit. */
enum { USUAL_PERCENT = 5, HELPLESS_PERCENT = 10, MOST_HP = 200 };

static VALUE as_integer(VALUE rank)
{
    return RB_FIXNUM_P(rank) ? rank : cc_send(rank, "to_i");
}

static bool is_helpless(VALUE creature)
{
    VALUE statuses = cc_constant(COUP_INCAP_STATUSES);
    if (!cc_is_array(statuses)) statuses = cc_list_copy(statuses);

    for (long at = 0; at < RARRAY_LEN(statuses); at++) {
        if (RTEST(cc_has_status(creature, RARRAY_AREF(statuses, at)))) return true;
    }
    return false;
}

static VALUE reach_of(VALUE most, VALUE rank, int percent)
{
    if (cc_is_small_integer(most) && cc_is_small_integer(rank)) {
        double reach = (double)RB_FIX2LONG(most) * (double)RB_FIX2LONG(rank) * percent / 100;
        return reach < MOST_HP ? DBL2NUM(reach) : INT2FIX(MOST_HP);
    }
    VALUE product = cc_send1(cc_send1(most, "*", rank), "*", INT2FIX(percent));
    return cc_send(rb_assoc_new(cc_send1(product, "/", DBL2NUM(100)), INT2FIX(MOST_HP)), "min");
}

/* It asks for the hit points as often as Lich does, which an override would notice. */
static VALUE creature_coup_eligible(VALUE creature, VALUE rank)
{
    if (!cc_is_positive(as_integer(rank))) return Qfalse;

    const cc_receiver *it = cc_receiver_for(creature, &(cc_memo){0});
    if (!RTEST(cc_current_hp(it)) || !RTEST(cc_max_hp(it))) return Qfalse;
    if (!cc_is_positive(cc_max_hp(it))) return Qfalse;

    int percent = is_helpless(creature) ? HELPLESS_PERCENT : USUAL_PERCENT;
    VALUE most = cc_max_hp(it);
    VALUE reach = reach_of(most, as_integer(rank), percent);
    return cc_is_at_most(cc_current_hp(it), reach);
}

void cc_init_coup(void)
{
    rb_define_method(cc_method_set("GemStoneMethods"), "coup_eligible?", creature_coup_eligible, 1);
}
