/* Reads the bracketed part of an assess row, such as "cursed and slightly off balance". */
#ifndef CC_CONDITION_SCAN_H
#define CC_CONDITION_SCAN_H

#include "name_table.h"

typedef struct {
    cc_span phrase; /* "slightly off balance" */
    cc_span level;  /* "slightly off" */
} cc_balance;

/*
 * Fills `found` with the first balance phrase in `status`, a span of `text`. It takes the longest
 * of `levels` that fits: "slightly off", not "off". Returns false if there is none.
 */
bool cc_find_balance(cc_text text, cc_span status, const cc_name_table *levels, cc_balance *found);

/*
 * Moves the first item of `list`, a span of `text` joined by commas and "and", into `condition`.
 * Returns false once the list is used up.
 */
bool cc_next_condition(cc_text text, cc_span *list, cc_span *condition);

#endif
