/* GemStone's hit points. */
#ifndef CC_HIT_POINTS_H
#define CC_HIT_POINTS_H

#include "clock.h"
#include "stock.h"

/* dead?, honouring overrides. */
VALUE cc_is_dead(const cc_subject *it);

void cc_init_hit_points(void);

#endif
