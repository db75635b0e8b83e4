/* GemStone's hit points. */
#ifndef CC_HIT_POINTS_H
#define CC_HIT_POINTS_H

#include "support/ivars.h"
#include "support/overrides.h"

/* Returns the template of the creature in `it`, honouring overrides. May call Ruby. */
static inline VALUE cc_template_of(const cc_receiver *it)
{
    bool remembered = cc_may_inline(it, TEMPLATE) && cc_has(it->creature, template_looked_up);
    return remembered ? cc_get(it->creature, template) : cc_send(it->creature, "template");
}

/* Whether `it` has low_hp?, or an hp_percent under the Float `limit`. These may call Ruby. */
bool cc_has_low_hp(const cc_receiver *it, VALUE unused);
bool cc_has_hp_below(const cc_receiver *it, VALUE limit);

/* Return current_hp and dead? for the creature in `it`, honouring overrides. May call Ruby. */
VALUE cc_current_hp(const cc_receiver *it);
VALUE cc_is_dead(const cc_receiver *it);

/* Whether `it` is alive, whatever its maximum may be. No call into Ruby. */
bool cc_is_unhurt(const cc_receiver *it);

/* Whether cc_current_hp and cc_is_dead can answer without calling a method of `it`. */
bool cc_knows_hit_points(const cc_receiver *it);

void cc_init_hit_points(void);

#endif
