/* Statuses such as "stunned". Everything here may call Ruby, unless it says otherwise. */
#ifndef CC_STATUSES_H
#define CC_STATUSES_H

#include "flags/timers.h"
#include "support/overrides.h"
#include "support/strings.h"

/* add_status and remove_status, honouring overrides. */
void cc_add_status(VALUE creature, VALUE status, cc_memo *memo);
void cc_remove_status(VALUE creature, VALUE status);

/* What remove_status does after it has removed "stunned". */
void cc_drop_stun_estimate(VALUE creature);

/* Whether that is known to touch nothing but the estimate, and so may be left until after a tag.
 * Calls no Ruby. */
bool cc_stun_estimate_can_wait(const cc_receiver *it);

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

void cc_init_statuses(void);

#endif
