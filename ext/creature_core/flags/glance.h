/*
 * A glance reads a creature whose state is as Lich's own code leaves it, and calls nothing. It
 * finds the class, the variables and the containers once, where a cc_receiver must find them again
 * after anything that could have run Ruby. Whoever a glance fails for starts again with a
 * cc_receiver.
 *
 * Each cc_glance_at function finds something. The other glances answer the Lich method that they
 * are named after.
 *
 * It is the same with direct access and without, since support/ hides the difference.
 *
 * A glance is good until the next allocation or call into Ruby.
 */
#ifndef CC_GLANCE_H
#define CC_GLANCE_H

#include "flags/classification.h"
#include "support/strings.h"

typedef struct {
    const cc_class_info *info;
    cc_fields fields;
    cc_open_hash flags;
    const VALUE *statuses; /* exact Strings, all ASCII */
    long status_count;
} cc_glance;

/* Starts `look` at `creature`. Returns false unless one like it has been met before. */
static inline bool cc_glance_at(VALUE creature, cc_glance *look)
{
    if (RB_UNLIKELY(!cc_fields_of(creature, &look->fields))) return false;

    look->info = cc_known_class(RBASIC_CLASS(creature));
    return RB_LIKELY(look->info != NULL);
}

/* Readies `look` for cc_glance_crtr_flag. Returns false unless crtr_flag? would read a tag's. */
static inline bool cc_glance_at_flags(cc_glance *look)
{
    return RB_LIKELY(cc_reads_flags_directly(&look->info->inlinable) &&
                     cc_open(cc_field(&look->fields, crtr_flags), &look->flags));
}

/* Returns crtr_flag?(`symbol`) for the creature in `look`, or Qundef if it cannot tell. */
static inline VALUE cc_glance_crtr_flag(const cc_glance *look, VALUE symbol)
{
    return cc_as_flag(cc_peek(&look->flags, symbol));
}

/* Whether cleanup_expired_statuses would do nothing for the creature in `look`. */
static inline bool cc_glance_nothing_expires(const cc_glance *look)
{
    return cc_may_inline(look->info, EXPIRE_STATUSES) &&
           cc_is_empty_hash(cc_field(&look->fields, status_timestamps));
}

/* Readies `look` for cc_glance_has_status. Returns false unless @status lists only plain names. */
static inline bool cc_glance_at_statuses(cc_glance *look)
{
    VALUE list = cc_field(&look->fields, status);
    if (!cc_is_array(list)) return false;

    look->statuses = RARRAY_CONST_PTR(list);
    look->status_count = RARRAY_LEN(list);
    for (long at = 0; at < look->status_count; at++) {
        if (!cc_is_known_ascii(look->statuses[at])) return false;
    }
    return true;
}

/*
 * cc_glance_at_statuses, for a caller of has_status?. Returns false too if that is overridden, or
 * may have a timer to expire, which it has not if they have just been `checked`.
 */
static inline bool cc_glance_at_current_statuses(cc_glance *look, bool checked)
{
    return cc_may_inline(look->info, HAS_STATUS) && (checked || cc_glance_nothing_expires(look)) &&
           cc_glance_at_statuses(look);
}

/* Whether @status, for the creature in `look`, has the `length` bytes at `name`. */
static inline bool cc_glance_has_status(const cc_glance *look, const char *name, size_t length)
{
    for (long at = 0; at < look->status_count; at++) {
        if (cc_has_bytes(look->statuses[at], name, length)) return true;
    }
    return false;
}

#endif
