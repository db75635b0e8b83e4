/* GemStone's hit points. */
#ifndef CC_HIT_POINTS_H
#define CC_HIT_POINTS_H

#include "support/overrides.h"

/* Returns dead? for the creature in `it`, honouring overrides. May call Ruby. */
VALUE cc_is_dead(const cc_receiver *it);

/*
 * Whether `health` and `max_health` are Integers, and the maximum is above zero. No call into Ruby.
 */
bool cc_are_server_figures(VALUE health, VALUE max_health);

void cc_init_hit_points(void);

#endif
