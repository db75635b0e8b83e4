/*
 * A creature as its listeners last heard of it. Comparing the two gives the events, whoever made
 * the change. It reads instance variables, and so runs no script's override.
 */
#ifndef CC_PORTRAIT_H
#define CC_PORTRAIT_H

#include "support/memo.h"

/* Reads the clock into `memo` if the creature has timers. May call Ruby. */
void cc_prepare_portrait(VALUE creature, cc_memo *memo);

/* A new portrait, after cc_prepare_portrait. A creature that is `arriving` has its flags taken as
 * how it came, and not as changes, until cc_portrait_settle; a corpse, its statuses too. No call
 * into Ruby. */
VALUE cc_portrait_new(VALUE creature, bool arriving, const cc_memo *memo);

void cc_portrait_settle(VALUE self);

/* Whether time alone could change it. */
bool cc_portrait_has_timers(VALUE portrait);

/* Posts an event for each change since the last call, and tells whether there was one. May call
 * Ruby, but not once it has begun to compare. */
bool cc_report_changes(VALUE host, VALUE portrait);

void cc_init_portrait(void);

#endif
