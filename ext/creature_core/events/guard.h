/* Keeps a listener's errors out of Lich, and Lich's errors away from the listeners. */
#ifndef CC_GUARD_H
#define CC_GUARD_H

#include "support/ruby_calls.h"

/*
 * Runs `step`(`context`). An error in it goes to the Array `inboxes`, and no further. Another
 * thread's Thread#raise is put off until the step is over, and then comes out of this function.
 */
void cc_guard(VALUE inboxes, VALUE (*step)(VALUE), void *context);

void cc_init_guard(void);

#endif
