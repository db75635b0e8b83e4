/* parse_assess_line: turns what core/assess_scan finds into Lich's entry Hash. */
#ifndef CC_PARSER_H
#define CC_PARSER_H

#include "support/ruby_calls.h"

#define CC_ENTRY_KEYS(X)                                                                           \
    X(name)                                                                                        \
    X(id)                                                                                          \
    X(noun)                                                                                        \
    X(number)                                                                                      \
    X(status)                                                                                      \
    X(relation)                                                                                    \
    X(target)                                                                                      \
    X(target_id)                                                                                   \
    X(target_number)                                                                               \
    X(range)                                                                                       \
    X(self)                                                                                        \
    X(pc)

#define CC_KEY_NUMBER(name) CC_KEY_##name,
enum { CC_ENTRY_KEYS(CC_KEY_NUMBER) CC_KEY_COUNT };

/* The keys of an entry, as Symbols, in order. :noun came with the links' nouns. */
extern VALUE cc_entry_keys[CC_KEY_COUNT];

void cc_init_assess_parser(void);

#endif
