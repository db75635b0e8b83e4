/* A small fixed table that numbers short names, so that a set of them fits one 64-bit mask. */
#ifndef CC_NAME_TABLE_H
#define CC_NAME_TABLE_H

#include <stdint.h>

#include "text.h"

enum { CC_MOST_NAMES = 64, CC_LONGEST_NAME = 31, CC_NAME_SLOTS = 256, CC_NO_NAME = -1 };

typedef uint64_t cc_mask;
#define CC_BIT(number) ((cc_mask)1 << (number))

/* All zeroes is an empty table. */
typedef struct {
    int count;
    size_t longest;
    unsigned char slots[CC_NAME_SLOTS]; /* a name's number plus one; zero is free */
    unsigned char lengths[CC_MOST_NAMES];
    char names[CC_MOST_NAMES][CC_LONGEST_NAME + 1];
} cc_name_table;

/* Returns where the search for `name` starts. Its `length` must not be zero. */
static inline size_t cc_name_slot(cc_text name, size_t length)
{
    return (name[0] * 8U + name[length - 1] + length) % CC_NAME_SLOTS;
}

/* Returns the number that `table` has for the `length` bytes at `name`, or CC_NO_NAME. */
static inline int cc_name_find(const cc_name_table *table, cc_text name, size_t length)
{
    if (length == 0) return CC_NO_NAME;

    for (size_t slot = cc_name_slot(name, length); table->slots[slot];
         slot = (slot + 1) % CC_NAME_SLOTS) {
        int number = table->slots[slot] - 1;
        if (table->lengths[number] != length) continue;
        if (cc_same_bytes((cc_text)table->names[number], name, length)) return number;
    }
    return CC_NO_NAME;
}

/*
 * Adds the `length` bytes at `name` to `table`, unless it has them, and returns their number.
 * Returns CC_NO_NAME if the name is empty, too long or has a NUL, or if the table is full.
 */
int cc_name_add(cc_name_table *table, cc_text name, size_t length);

#endif
