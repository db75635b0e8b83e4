/* parse_assess_line: turns what core/assess_scan finds into Lich's entry Hash. */
#ifndef CC_ASSESS_H
#define CC_ASSESS_H

#include "creature_core.h"

#define CC_ENTRY_KEYS(X)                                                                           \
    X(name)                                                                                        \
    X(id)                                                                                          \
    X(number)                                                                                      \
    X(status)                                                                                      \
    X(relation)                                                                                    \
    X(target)                                                                                      \
    X(target_id)                                                                                   \
    X(target_number)                                                                               \
    X(range)                                                                                       \
    X(self)                                                                                        \
    X(pc)                                                                                          \
    X(noun)

#define CC_KEY_NUMBER(name) CC_KEY_##name,
enum { CC_ENTRY_KEYS(CC_KEY_NUMBER) CC_KEY_COUNT };

/* The parser gives every key before :noun, which a feed may add. */
extern VALUE cc_entry_keys[CC_KEY_COUNT];

void cc_init_assess(void);

#endif
