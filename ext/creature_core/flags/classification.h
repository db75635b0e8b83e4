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

/* Returns what crtr_flag? makes of the `value` that it finds. No call into Ruby. */
static inline VALUE cc_as_flag(VALUE value)
{
    return NIL_P(value) ? Qfalse : value;
}

/* Returns crtr_flag?(`symbol`) for the creature in `it`. */
static inline VALUE cc_crtr_flag(const cc_receiver *it, VALUE symbol)
{
    cc_open_hash flags;
    bool direct = cc_reads_flags_directly(&it->inlinable) &&
                  cc_open(cc_get(it->creature, crtr_flags), &flags);
    return RB_LIKELY(direct) ? cc_as_flag(cc_fetch(&flags, symbol)) : cc_ask_crtr_flag(it, symbol);
}

void cc_init_classification(void);

#endif
