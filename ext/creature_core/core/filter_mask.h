/* A set of filters as bit masks over numbered facts, such as "prone" or "targetable". */
#ifndef CC_FILTER_MASK_H
#define CC_FILTER_MASK_H

#include "name_table.h"

/* Facts that should hold, and facts that should not. */
typedef struct {
    cc_mask present;
    cc_mask absent;
} cc_terms;

typedef struct {
    cc_terms all;
    cc_terms any;
    bool needs_any; /* so that an empty `any` can mean "nothing matches" */
} cc_filter_mask;

/* Whether one `fact`, by being `held` or not, is enough to fail `filter`. */
static inline bool cc_filter_rejects(const cc_filter_mask *filter, cc_mask fact, bool held)
{
    return ((held ? filter->all.absent : filter->all.present) & fact) != 0;
}

/* Whether a creature of which just `facts` hold passes `filter`. */
static inline bool cc_filter_accepts(const cc_filter_mask *filter, cc_mask facts)
{
    if ((filter->all.present & ~facts) || (filter->all.absent & facts)) return false;
    return !filter->needs_any || (filter->any.present & facts) || (filter->any.absent & ~facts);
}

#endif
