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
 * Whether crtr_flag? goes by @crtr_flags alone while that has anything in it, for a class that may
 * have those methods `inlined`. No call into Ruby.
 */
static inline bool cc_reads_flags_directly(const cc_methods *inlined)
{
    if (!cc_methods_include(inlined, CC_METHOD_CRTR_FLAG)) return false;
    return cc_methods_include(inlined, CC_METHOD_TAGGED) ||
           !cc_follows(CRTR_FLAG, remembered_hostility);
}

/* Returns what crtr_flag?(`symbol`) makes of those `flags`. No call into Ruby. */
static inline VALUE cc_flag_among(const cc_pairs *flags, VALUE symbol)
{
    const VALUE *place = cc_place_of_symbol(flags, symbol);
    return place && !NIL_P(*place) ? *place : Qfalse;
}

/* Returns crtr_flag?(`symbol`) for the creature in `it`. */
static inline VALUE cc_crtr_flag(const cc_receiver *it, VALUE symbol)
{
    cc_pairs flags;
    bool direct = cc_reads_flags_directly(&it->inlinable) &&
                  cc_pairs_of(cc_get(it->creature, crtr_flags), &flags) && flags.count > 0;
    return RB_LIKELY(direct) ? cc_flag_among(&flags, symbol) : cc_ask_crtr_flag(it, symbol);
}

void cc_init_classification(void);

#endif
