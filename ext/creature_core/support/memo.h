/* What one call from Ruby works out at most once. It lives on the stack, zeroed to begin with. */
#ifndef CC_MEMO_H
#define CC_MEMO_H

#include <time.h>

#include "support/ruby_calls.h"

typedef struct {
    enum { CC_NOT_READ, CC_CLOCK_READ, CC_STUB_READ, CC_STUB_UNREADABLE } reading;
    struct timespec now;
    VALUE time;
    uint64_t calls_when_seen; /* cc_ruby_calls when `time` became a creature's @last_seen_at */
    VALUE fallback_hp;
    VALUE game_target_ids;
} cc_memo;

#endif
