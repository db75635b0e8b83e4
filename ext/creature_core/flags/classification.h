/* Flags such as :hostile and :dead. These honour overrides, and may call Ruby. */
#ifndef CC_CLASSIFICATION_H
#define CC_CLASSIFICATION_H

#include "support/collections.h"
#include "support/ivars.h"
#include "support/overrides.h"
#include "support/revisions.h"

/* Whether any tag has come for the creature in `it`, as crtr_flags? tells. */
bool cc_is_tagged(const cc_receiver *it);

/* The slow half of cc_crtr_flag. `key` may be anything that has to_sym. */
VALUE cc_ask_crtr_flag(const cc_receiver *it, VALUE key);

/*
 * Whether crtr_flag?, for `it`, goes by @crtr_flags alone while that has anything in it. No call
 * into Ruby.
 */
static inline bool cc_reads_flags_directly(const cc_receiver *it)
{
    if (!cc_may_inline(it, CRTR_FLAG)) return false;
    return cc_may_inline(it, TAGGED) || !cc_follows(CRTR_FLAG, remembered_hostility);
}

/* Returns crtr_flag?(`symbol`) for the creature in `it`. */
static inline VALUE cc_crtr_flag(const cc_receiver *it, VALUE symbol)
{
    VALUE flags = cc_get(it->creature, crtr_flags);
    cc_pairs pairs;
    if (RB_LIKELY(cc_reads_flags_directly(it) && cc_pairs_of(flags, &pairs) && pairs.count > 0)) {
        const VALUE *place = cc_place_of_symbol(&pairs, symbol);
        return place && !NIL_P(*place) ? *place : Qfalse;
    }
    return cc_ask_crtr_flag(it, symbol);
}

void cc_init_classification(void);

#endif
