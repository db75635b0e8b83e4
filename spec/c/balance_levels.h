#ifndef CC_BALANCE_LEVELS_H
#define CC_BALANCE_LEVELS_H

#include "name_table.h"

/* Enough levels for the tests and the fuzzer: one of them ends with another. */
static inline cc_name_table balance_levels(void)
{
    const char *const names[] = {"off", "slightly off", "solidly", "hopelessly"};
    cc_name_table levels = {0};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        cc_name_add(&levels, (cc_text)names[i], strlen(names[i]));
    }
    return levels;
}

#endif
