/* Statuses, their timers and classification flags. The cc_ functions honour overrides. */
#ifndef CC_STATUSES_H
#define CC_STATUSES_H

#include "clock.h"
#include "fields.h"
#include "rules.h"
#include "stock.h"
#include "values.h"

void cc_add_status(VALUE creature, VALUE status, cc_once *once);
void cc_remove_status(VALUE creature, VALUE status);

/* From step A, whoever removes "stunned" must call this. */
void cc_drop_stun_estimate(VALUE creature);

void cc_expire_timers(const cc_subject *it);

static inline void cc_expire_statuses(const cc_subject *it)
{
    VALUE timers = cc_get(it->creature, status_timestamps);
    bool idle = cc_may_inline(it, EXPIRE_STATUSES) && cc_is_hash(timers) && RHASH_EMPTY_P(timers);
    if (!idle) cc_expire_timers(it);
}

/* Whether @status includes an ASCII name, leaving timers as they are. */
static inline bool cc_lists_status(VALUE creature, const char *name, size_t length)
{
    VALUE list = cc_get(creature, status);
    if (RB_LIKELY(cc_is_array(list))) {
        const VALUE *listed = RARRAY_CONST_PTR(list);
        const VALUE *end = listed + RARRAY_LEN(list);
        for (; listed < end && cc_is_string(*listed); listed++) {
            if (cc_length(*listed) != length || memcmp(cc_bytes(*listed), name, length) != 0)
                continue;
            if (cc_is_ascii(*listed)) return true;
        }
        if (listed == end) return false;
    }
    return cc_list_includes(list, rb_utf8_str_new(name, (long)length));
}

static inline VALUE cc_crtr_flag(const cc_subject *it, VALUE symbol)
{
    VALUE flags = cc_may_inline(it, CRTR_FLAG) ? cc_get(it->creature, crtr_flags) : Qnil;
    /* From step D an untagged creature may have inferred flags, which Ruby looks after. */
    if (RB_UNLIKELY(!cc_is_hash(flags) ||
                    (cc_rules.hostiles >= CC_STEP_D && RHASH_EMPTY_P(flags)))) {
        return cc_send1(it->creature, "crtr_flag?", symbol);
    }
    VALUE value = rb_hash_aref(flags, symbol);
    return NIL_P(value) ? Qfalse : value;
}

void cc_init_statuses(void);

#endif
