/* Statuses such as "stunned". Everything here may call Ruby, unless it says otherwise. */
#ifndef CC_STATUSES_H
#define CC_STATUSES_H

#include "flags/timers.h"
#include "support/overrides.h"
#include "support/strings.h"

/* Calls add_status(`status`) on `creature`, or does the same itself. `memo` supplies the time. */
void cc_add_status(VALUE creature, VALUE status, cc_memo *memo);

/* Calls remove_status(`status`) on `creature`, or does the same itself. */
void cc_remove_status(VALUE creature, VALUE status);

/* Calls clear_stun_estimate on `creature`, if remove_status would after removing "stunned". */
void cc_drop_stun_estimate(VALUE creature);

/*
 * Whether that call, for `it`, is known to touch nothing but the estimate, and so may be left until
 * after a tag. No call into Ruby.
 */
bool cc_stun_estimate_can_wait(const cc_receiver *it);

/* Whether the @status of `creature` has the `length` ASCII bytes at `name`. It expires no timer. */
static inline bool cc_lists_status(VALUE creature, const char *name, size_t length)
{
    VALUE list = cc_get(creature, status);
    if (RB_LIKELY(cc_is_array(list))) {
        const VALUE *listed = RARRAY_CONST_PTR(list);
        const VALUE *end = listed + RARRAY_LEN(list);
        for (; listed < end && cc_is_string(*listed); listed++) {
            if (!cc_is_ascii(*listed) || cc_length(*listed) != length) continue;
            if (cc_same_bytes(cc_bytes(*listed), (cc_text)name, length)) return true;
        }
        if (listed == end) return false;
    }
    return cc_list_includes(list, rb_utf8_str_new(name, (long)length));
}

void cc_init_statuses(void);

#endif
