/* GemStone's hit points. */
#ifndef CC_HIT_POINTS_H
#define CC_HIT_POINTS_H

#include "filters/templates.h"
#include "flags/glance.h"

/* Whether `it` has low_hp?, or an hp_percent under the Float `limit`. These may call Ruby. */
bool cc_has_low_hp(const cc_receiver *it, VALUE unused);
bool cc_has_hp_below(const cc_receiver *it, VALUE limit);

/* Return max_hp, current_hp and dead? for `it`, honouring overrides. May call Ruby. */
VALUE cc_max_hp(const cc_receiver *it);
VALUE cc_current_hp(const cc_receiver *it);
VALUE cc_is_dead(const cc_receiver *it);

/* Whether the last tag of `creature` gave it hit points, and none left. No call into Ruby. */
bool cc_server_says_dead(VALUE creature);

/* Whether dead? may be inlined, with all that it calls, for `it`. No call into Ruby. */
#define cc_inlines_death(it)                                                                       \
    (cc_may_inline(it, DEAD) && cc_may_inline(it, CURRENT_HP) && cc_may_inline(it, TEMPLATE) &&    \
     (cc_follows(CURRENT_HP, server_health)                                                        \
          ? cc_may_inline(it, AUTHORITATIVE_HEALTH) && cc_may_inline(it, INFERRED_MAX_HP)          \
          : cc_may_inline(it, MAX_HP) && !cc_follows(MAX_HP, server_health)))

/* Whether `value` is a small Integer above `least`. */
static inline bool cc_is_fixnum_above(VALUE value, long least)
{
    return RB_FIXNUM_P(value) && RB_FIX2LONG(value) > least;
}

/* Whether `look` shows hit points left, so that dead? is false. No call into Ruby. */
static inline bool cc_glance_not_dead(const cc_glance *look)
{
    if (!cc_inlines_death(look->info)) return false;

    VALUE health = cc_follows(CURRENT_HP, server_health) ? cc_field(&look->fields, health) : Qnil;
    if (!NIL_P(health)) {
        return cc_is_fixnum_above(health, 0) &&
               cc_is_fixnum_above(cc_field(&look->fields, max_health), 0);
    }
    cc_glance entry;
    VALUE damage = cc_field(&look->fields, damage_taken);
    if (!cc_is_fixnum_above(damage, -1) || NIL_P(cc_field(&look->fields, template_looked_up)))
        return false;
    return cc_glance_at(cc_field(&look->fields, template), &entry) &&
           cc_may_inline(entry.info, TEMPLATE_MAX_HP) &&
           cc_is_fixnum_above(cc_field(&entry.fields, max_hp), RB_FIX2LONG(damage));
}

/* Whether `it` is alive, whatever its maximum may be. No call into Ruby. */
bool cc_is_unhurt(const cc_receiver *it);

/* Whether cc_current_hp and cc_is_dead can answer without calling a method of `it`. */
bool cc_knows_hit_points(const cc_receiver *it);

void cc_init_hit_points(void);

#endif
