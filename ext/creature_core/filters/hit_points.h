/* GemStone's hit points. */
#ifndef CC_HIT_POINTS_H
#define CC_HIT_POINTS_H

#include "support/overrides.h"

/* Returns dead? for the creature in `it`, honouring overrides. May call Ruby. */
VALUE cc_is_dead(const cc_receiver *it);

/* Whether `it` is alive, whatever its maximum may be. No call into Ruby. */
bool cc_is_unhurt(const cc_receiver *it);

/* Whether that, or else cc_is_dead, can answer without calling a method of `it`. */
bool cc_knows_hit_points(const cc_receiver *it);

void cc_init_hit_points(void);

#endif
