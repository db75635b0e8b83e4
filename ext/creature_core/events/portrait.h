/*
 * A creature as its listeners last heard of it. Comparing the two gives the events, whoever made
 * the change. It reads instance variables, and so runs no script's override.
 */
#ifndef CC_PORTRAIT_H
#define CC_PORTRAIT_H

#include "support/memo.h"

/* Reads the clock into `memo` if `creature` has timers. May call Ruby. */
void cc_prepare_portrait(VALUE creature, cc_memo *memo);

/*
 * Returns a new portrait of `creature`, with `memo` from cc_prepare_portrait. If it is `arriving`,
 * its flags count as how it came, and not as changes, until cc_portrait_settle. So do a corpse's
 * statuses. No call into Ruby.
 */
VALUE cc_portrait_new(VALUE creature, bool arriving, const cc_memo *memo);

/* Ends the arrival of the portrait `self`, so that every later difference is a change. */
void cc_portrait_settle(VALUE self);

/* Whether time alone could change `portrait`. */
bool cc_portrait_has_timers(VALUE portrait);

/*
 * Posts an event to the inboxes of `host` for each way that the creature now differs from
 * `portrait`, and updates that. Returns whether there was one. May call Ruby, but not once it has
 * begun to compare.
 */
bool cc_report_changes(VALUE host, VALUE portrait);

void cc_init_portrait(void);

#endif
