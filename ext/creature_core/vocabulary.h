/*
 * CreatureBase's flag constants, compiled. A table that cannot be compiled (too many names, odd
 * types, one name used twice) is marked so, and its users then go through the constant itself.
 */
#ifndef CC_VOCABULARY_H
#define CC_VOCABULARY_H

#include "core/name_table.h"
#include "values.h"

/* One attribute of a <crtrStatus> tag. */
typedef struct {
    VALUE meaning;  /* a status (String) or a classification (Symbol) */
    VALUE duration; /* a status's seconds, or nil */
} cc_tag_row;

typedef struct {
    unsigned generation; /* changes whenever the numbering may have */

    bool filters_compiled;
    cc_name_table filters;
    VALUE filter_symbols[CC_MOST_NAMES];

    /* Rows of statuses come first, so a status has the same number in both tables. */
    bool tags_compiled;
    cc_name_table attributes;
    cc_name_table statuses;
    cc_tag_row rows[CC_MOST_NAMES];

    bool balances_compiled;
    cc_name_table balances;
} cc_vocabulary_tables;

extern cc_vocabulary_tables cc_vocabulary;

/* One of CreatureBase's constants, as it is now. */
VALUE cc_base_constant(ID name);
#define cc_constant(name) cc_base_constant(rb_intern(name))

static inline int cc_number_in(const cc_name_table *table, VALUE string)
{
    return cc_name_find(table, cc_bytes(string), cc_length(string));
}

void cc_init_vocabulary(void);

#endif
