/*
 * Lich's flag constants, compiled. A table that cannot be compiled (not frozen, too many names, odd
 * types, one name used twice) is marked so, and its users then go through the constant itself.
 * Nothing here calls Ruby.
 */
#ifndef CC_FLAG_TABLES_H
#define CC_FLAG_TABLES_H

#include "core/id_index.h"
#include "core/name_table.h"
#include "support/strings.h"

/* One attribute of a <crtrStatus> tag. */
typedef struct {
    VALUE meaning;  /* a status (String) or a classification (Symbol) */
    VALUE duration; /* a status's seconds, or nil */
} cc_tag_row;

typedef struct {
    unsigned generation; /* changes whenever the numbering may have */
    bool filters_compiled, tags_compiled, all_flags_compiled, balances_compiled;

    VALUE known_flag_names;
    cc_name_table filters;
    VALUE filter_symbols[CC_MOST_NAMES];
    /* From :prone to twice its number, and from :not_prone to one more. Empty unless compiled. */
    cc_index filters_by_symbol;

    /* Rows of statuses come first, so a status has the same number in both name tables. */
    VALUE status_flags;
    VALUE classification_flags;
    VALUE status_durations;
    cc_name_table attributes;
    cc_name_table statuses;
    cc_tag_row rows[CC_MOST_NAMES];
    cc_mask flag_rows;
    cc_mask timed_rows;
    cc_mask stunned_row;

    VALUE all_flags;
    cc_name_table all_flag_names;

    VALUE balance_values;
    cc_name_table balances;
} cc_flag_tables;

extern cc_flag_tables cc_tables;

/*
 * Returns the number that `table` has for `string`, or CC_NO_NAME. It compares bytes, whatever
 * their encoding.
 */
static inline int cc_number_in(const cc_name_table *table, VALUE string)
{
    return cc_name_find(table, cc_bytes(string), cc_length(string));
}

void cc_init_flag_tables(void);

#endif
