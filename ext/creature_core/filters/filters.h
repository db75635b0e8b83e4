/* targets and in_room. These honour overrides, and may call Ruby. */
#ifndef CC_FILTERS_H
#define CC_FILTERS_H

#include "support/memo.h"

/* Returns `host`.targets, for the `filter_count` names at `filters`: normally a new Array. */
VALUE cc_targets(VALUE host, int filter_count, const VALUE *filters);

/* Returns `host`.in_room, for the `filter_count` names at `filters`: normally a new Array. */
VALUE cc_in_room(VALUE host, int filter_count, const VALUE *filters);

/*
 * Returns `creature`.flag_active? for the flag whose number in cc_tables.filters is `name`. `memo`
 * supplies the time.
 */
VALUE cc_flag_active(VALUE creature, int name, cc_memo *memo);

void cc_init_filters(void);

#endif
