/* targets and in_room. The cc_ functions honour overrides. */
#ifndef CC_FILTERS_H
#define CC_FILTERS_H

#include "clock.h"

VALUE cc_targets(VALUE host, int filter_count, const VALUE *filters);
VALUE cc_in_room(VALUE host, int filter_count, const VALUE *filters);

/* flag_active? for the vocabulary's filter number `name`. */
VALUE cc_flag_active(VALUE creature, int name, cc_once *once);

void cc_init_filters(void);

#endif
