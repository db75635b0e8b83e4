/* Reads the bracketed part of an assess row, such as "cursed and slightly off balance". */
#ifndef CC_CONDITION_SCAN_H
#define CC_CONDITION_SCAN_H

#include "name_table.h"

typedef struct {
    cc_span phrase; /* "slightly off balance" */
    cc_span level;  /* "slightly off" */
} cc_balance;

/* Finds the first balance phrase, with the longest level that fits: "slightly off", not "off". */
bool cc_find_balance(cc_text text, cc_span status, const cc_name_table *levels, cc_balance *found);

/* Takes the next item off a list joined by commas and "and". False once the list is used up. */
bool cc_next_condition(cc_text text, cc_span *list, cc_span *condition);

#endif
