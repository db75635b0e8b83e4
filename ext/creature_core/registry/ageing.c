#include "registry/ageing.h"

#include "support/ivars.h"
#include "support/overrides.h"

/* Qundef if only the creature's own reader can tell. */
static inline VALUE inlined_timestamp(VALUE creature, cc_age_rule rule)
{
    cc_mask inlinable = cc_class_info_for(creature)->inlinable;
    if (rule == CC_BY_SIGHTING) {
        return inlinable & CC_METHOD(LAST_SEEN_AT) ? cc_get(creature, last_seen_at) : Qundef;
    }
    cc_mask readers = CC_METHOD(GEMSTONE_CREATED_AT) | CC_METHOD(DRAGONREALMS_CREATED_AT);
    return inlinable & readers ? cc_get(creature, created_at) : Qundef;
}

VALUE cc_timestamp(VALUE creature, cc_age_rule rule)
{
    VALUE time = inlined_timestamp(creature, rule);
    if (time != Qundef) return time;
    return rule == CC_BY_SIGHTING ? cc_send(creature, "last_seen_at")
                                  : cc_send(creature, "created_at");
}

typedef struct {
    VALUE creatures;
    cc_age_rule rule;
    struct timespec *oldest;
} search;

/* Times can differ by less than a nanosecond, so Ruby breaks a tie. */
static bool is_older(VALUE time, struct timespec instant, VALUE other, struct timespec others)
{
    if (cc_is_before(others, instant)) return false;
    return cc_is_before(instant, others) || (time != other && RTEST(cc_send1(time, "<", other)));
}

static VALUE run_search(VALUE context)
{
    const search *job = cc_context(context);
    VALUE earliest = Qnil;
    long found = -1;
    for (long at = 0; at < RARRAY_LEN(job->creatures); at++) {
        VALUE time = inlined_timestamp(RARRAY_AREF(job->creatures, at), job->rule);
        if (!cc_is_exactly(time, RUBY_T_DATA, rb_cTime)) return LONG2FIX(-1);

        struct timespec instant = rb_time_timespec(time);
        if (found >= 0 && !is_older(time, instant, earliest, *job->oldest)) continue;

        earliest = time;
        *job->oldest = instant;
        found = at;
    }
    return LONG2FIX(found);
}

long cc_find_oldest(VALUE creatures, cc_age_rule rule, struct timespec *oldest)
{
    search job = {creatures, rule, oldest};
    VALUE found = cc_reading_times(run_search, &job);
    return RB_FIXNUM_P(found) ? RB_FIX2LONG(found) : -1;
}
