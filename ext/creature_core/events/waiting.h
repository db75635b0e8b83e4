/* Native.changes counts what happens in the rooms, and Native.sleep_until_change waits for more. */
#ifndef CC_WAITING_H
#define CC_WAITING_H

#include "support/ruby_calls.h"

/* Counts a change and wakes whoever is waiting. No call into Ruby, and no switch of threads. */
void cc_announce_change(void);

void cc_init_waiting(void);

#endif
