/* The values of Lich's constants that the C uses as they are. Bindings keeps them up to date. */
#ifndef CC_CONSTANTS_H
#define CC_CONSTANTS_H

#include "support/ruby_calls.h"

#define CC_CONSTANTS(X)                                                                            \
    X(HOUSEKEEPING_INTERVAL)                                                                       \
    X(UCS_TTL)                                                                                     \
    X(UCS_SMITE_TTL)                                                                               \
    X(COUP_INCAP_STATUSES)

#define CC_CONSTANT_NUMBER(name) CC_CONSTANT_##name,
enum { CC_CONSTANTS(CC_CONSTANT_NUMBER) CC_CONSTANT_COUNT };

extern VALUE cc_constants[CC_CONSTANT_COUNT];

/* The constant's value, or nil if this Lich has none. No call into Ruby. */
#define cc_constant(name) cc_constants[CC_CONSTANT_##name]

void cc_init_constants(void);

#endif
