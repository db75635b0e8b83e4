/* targets and in_room. These honour overrides, and may call Ruby. */
#ifndef CC_FILTERS_H
#define CC_FILTERS_H

#include "support/memo.h"

/* Each returns what the host's method does: normally a new Array. */
VALUE cc_targets(VALUE host, int filter_count, const VALUE *filters);
VALUE cc_in_room(VALUE host, int filter_count, const VALUE *filters);

/* flag_active? for the name with that number in cc_tables.filters. */
VALUE cc_flag_active(VALUE creature, int name, cc_memo *memo);

void cc_init_filters(void);

#endif
