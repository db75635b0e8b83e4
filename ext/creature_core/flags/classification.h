/* Flags such as :hostile and :dead. These honour overrides, and may call Ruby. */
#ifndef CC_CLASSIFICATION_H
#define CC_CLASSIFICATION_H

#include "support/collections.h"
#include "support/ivars.h"
#include "support/overrides.h"
#include "support/revisions.h"

/* crtr_flags?: whether any tag has come for the creature. */
bool cc_is_tagged(const cc_subject *it);

/* The slow half of cc_crtr_flag. */
VALUE cc_ask_crtr_flag(const cc_subject *it, VALUE key);

/* Whether crtr_flag? gives just what a key that is in @crtr_flags has there. No call into Ruby. */
static inline bool cc_reads_flags_directly(cc_mask inlinable)
{
    if (!(inlinable & CC_METHOD(CRTR_FLAG))) return false;
    return (inlinable & CC_METHOD(TAGGED)) || !cc_follows(CRTR_FLAG, remembered_hostility);
}

/* crtr_flag?(symbol) */
static inline VALUE cc_crtr_flag(const cc_subject *it, VALUE symbol)
{
    VALUE flags = cc_get(it->creature, crtr_flags);
    if (RB_LIKELY(cc_reads_flags_directly(it->inlinable) && cc_is_hash(flags))) {
        VALUE value = rb_hash_lookup2(flags, symbol, Qnil);
        if (RB_LIKELY(!NIL_P(value))) return value;
    }
    return cc_ask_crtr_flag(it, symbol);
}

void cc_init_classification(void);

#endif
