#include "registry/ageing.h"

#include "support/ivars.h"
#include "support/overrides.h"

/* Qundef if only the creature's own reader can tell. */
static inline VALUE inlined_timestamp(VALUE creature, cc_age_rule rule)
{
    const cc_class_info *info = cc_class_info_for(creature);
    if (rule == CC_BY_SIGHTING) {
        return cc_may_inline(info, LAST_SEEN_AT) ? cc_get(creature, last_seen_at) : Qundef;
    }
    bool inlined =
        cc_may_inline(info, GEMSTONE_CREATED_AT) || cc_may_inline(info, DRAGONREALMS_CREATED_AT);
    return inlined ? cc_get(creature, created_at) : Qundef;
}

VALUE cc_timestamp(VALUE creature, cc_age_rule rule)
{
    VALUE time = inlined_timestamp(creature, rule);
    if (time != Qundef) return time;
    return rule == CC_BY_SIGHTING ? cc_send(creature, "last_seen_at")
                                  : cc_send(creature, "created_at");
}

/*
 * A full registry is searched for every newcomer, and converting a Time is most of that. So for
 * each position this keeps the Time that was there, with its second and nanosecond. Times do not
 * change.
 */
static VALUE converted;
enum { TIME, SECOND, NANOSECOND, FIELDS };

static bool recall(VALUE time, long position, struct timespec *instant)
{
    long start = position * FIELDS;
    if (start + FIELDS > RARRAY_LEN(converted) || RARRAY_AREF(converted, start + TIME) != time)
        return false;

    instant->tv_sec = (time_t)NUM2LL(RARRAY_AREF(converted, start + SECOND));
    instant->tv_nsec = RB_FIX2LONG(RARRAY_AREF(converted, start + NANOSECOND));
    return true;
}

static struct timespec instant_at(VALUE time, long position)
{
    struct timespec instant;
    if (recall(time, position, &instant)) return instant;

    instant = rb_time_timespec(time);
    rb_ary_store(converted, position * FIELDS + NANOSECOND, LONG2FIX(instant.tv_nsec));
    rb_ary_store(converted, position * FIELDS + SECOND, LL2NUM(instant.tv_sec));
    rb_ary_store(converted, position * FIELDS + TIME, time);
    return instant;
}

/* Times can differ by less than a nanosecond, so Ruby breaks a tie. */
static bool is_older(VALUE time, struct timespec instant, VALUE other, struct timespec others)
{
    if (cc_is_before(others, instant)) return false;
    return cc_is_before(instant, others) || (time != other && RTEST(cc_send1(time, "<", other)));
}

static VALUE run_search(VALUE context)
{
    cc_age_search *search = cc_context(context);
    VALUE earliest = Qnil;
    long found = CC_NONE_FOUND;
    for (long at = 0; at < RARRAY_LEN(search->creatures); at++) {
        VALUE time = inlined_timestamp(RARRAY_AREF(search->creatures, at), search->rule);
        if (!cc_is_exactly(time, rb_cTime)) return Qfalse;

        struct timespec instant = instant_at(time, at);
        if (found >= 0 && !is_older(time, instant, earliest, search->oldest)) continue;
        if (search->is_spared && search->is_spared(at, search->context)) continue;

        earliest = time;
        search->oldest = instant;
        found = at;
    }
    return LONG2FIX(found);
}

long cc_find_oldest(cc_age_search *search)
{
    VALUE found = cc_reading_times(run_search, search);
    long needed = RARRAY_LEN(search->creatures) * FIELDS;
    if (RARRAY_LEN(converted) > needed) rb_ary_resize(converted, needed);
    return RB_FIXNUM_P(found) ? RB_FIX2LONG(found) : CC_ONLY_RUBY_CAN_TELL;
}

void cc_note_eviction(long position)
{
    for (int field = 0; field < FIELDS; field++) rb_ary_delete_at(converted, position * FIELDS);
}

void cc_init_ageing(void)
{
    cc_keep(&converted, rb_obj_hide(rb_ary_new()));
}
