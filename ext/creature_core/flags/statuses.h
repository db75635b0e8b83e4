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
 * after a tag. So it is if there is no such method, which only respond_to? can tell: Lich's
 * ScriptScope gives every object a respond_to_missing?.
 */
bool cc_stun_estimate_can_wait(const cc_receiver *it);

/* Whether the @status of `creature` has the `length` ASCII bytes at `name`. It expires no timer. */
static inline bool cc_lists_status(VALUE creature, const char *name, size_t length)
{
    VALUE list = cc_get(creature, status);
    VALUE listed = cc_scan_for_name(list, name, length);
    if (RB_LIKELY(listed != Qundef)) return listed == Qtrue;
    return cc_list_includes(list, rb_utf8_str_new(name, (long)length));
}

/* Returns `creature`.has_status?(`status`). */
VALUE cc_has_status(VALUE creature, VALUE status);

/*
 * Returns has_status? for the creature in `it` and `name`, a literal in lower case. It has no timer
 * to expire if they have just been `checked`.
 */
static inline VALUE cc_has_status_named(const cc_receiver *it, const char *name, bool checked)
{
    if (!cc_may_inline(it, HAS_STATUS)) {
        return cc_send1(it->creature, "has_status?", cc_literal(name));
    }
    if (!checked) cc_expire_statuses(it);
    return cc_boolean(cc_lists_status(it->creature, name, strlen(name)));
}

void cc_init_statuses(void);

#endif
