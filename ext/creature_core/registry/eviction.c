#include "registry/eviction.h"

#include "registry/ageing.h"
#include "registry/backend.h"
#include "registry/limits.h"
#include "support/constants.h"
#include "support/debug.h"
#include "support/revisions.h"

enum { DEFAULT_MAX_AGE = 600, GENTLEST_SWEEP = 7200, SWEEP_STEP = 900 };

static const int64_t UNKNOWN_SECOND = INT64_MIN;

static cc_age_rule sweep_rule(void)
{
    return cc_follows(CLEANUP_OLD, sightings) ? CC_BY_SIGHTING : CC_BY_CREATION;
}

static VALUE listed(VALUE host, ID method)
{
    VALUE instances = cc_instances(host);
    VALUE list = cc_call(instances, method, 0, NULL);
    return cc_is_hash(instances) && cc_is_array(list) ? list : cc_list_copy(list);
}

static VALUE creatures_of(VALUE host)
{
    return listed(host, rb_intern("values"));
}

static VALUE ids_of(VALUE host)
{
    return listed(host, rb_intern("keys"));
}

/* No creature is older than the start of this second. Most sweeps find nothing, and end here. */
static int64_t oldest_second(VALUE host)
{
    cc_age_search search = {.creatures = creatures_of(host), .rule = sweep_rule()};
    return cc_find_oldest(&search) < 0 ? UNKNOWN_SECOND : search.oldest.tv_sec;
}

static bool is_earlier(VALUE time, VALUE other)
{
    return RTEST(cc_send1(time, "<", other));
}

/* Walks a copy of the ids, so that other threads are free to register meanwhile. */
static VALUE entries_older_than(VALUE host, VALUE cutoff)
{
    VALUE ids = ids_of(host);
    VALUE old = rb_ary_new();
    for (long at = 0; at < RARRAY_LEN(ids); at++) {
        VALUE id = RARRAY_AREF(ids, at);
        VALUE creature = cc_creature_get(host, cc_id_exactly(id));
        if (RTEST(creature) && is_earlier(cc_timestamp(creature, sweep_rule()), cutoff)) {
            rb_ary_push(old, rb_assoc_new(id, creature));
        }
    }
    return old;
}

static long count_older_than(VALUE host, VALUE cutoff)
{
    VALUE creatures = creatures_of(host);
    long count = 0;
    for (long at = 0; at < RARRAY_LEN(creatures); at++) {
        count += is_earlier(cc_timestamp(RARRAY_AREF(creatures, at), sweep_rule()), cutoff);
    }
    return count;
}

static VALUE sweep(VALUE host, VALUE max_age)
{
    VALUE cutoff = cc_send1(cc_time_now(&(cc_memo){0}), "-", max_age);
    VALUE sheltered = sweep_rule() == CC_BY_SIGHTING ? cc_send(host, "sheltered_ids") : Qnil;
    struct timespec limit;
    if (cc_instant_of(cutoff, &limit) && oldest_second(host) > limit.tv_sec) return INT2FIX(0);

    /* By creation, Lich counts the old creatures in one pass and removes them in another. */
    long counted = sweep_rule() == CC_BY_CREATION ? count_older_than(host, cutoff) : 0;
    VALUE old = entries_older_than(host, cutoff);
    VALUE spared = cc_set_of(cc_list_copy(sheltered));
    long removed = 0;
    for (long at = 0; at < RARRAY_LEN(old); at++) {
        VALUE id = rb_ary_entry(RARRAY_AREF(old, at), 0);
        VALUE creature = rb_ary_entry(RARRAY_AREF(old, at), 1);
        if (RTEST(rb_hash_lookup(spared, id))) continue;
        /* The id may have passed to a new creature since it was listed. */
        if (cc_creature_get(host, cc_id_exactly(id)) != creature) continue;

        cc_creature_remove(host, cc_id_exactly(id));
        removed++;
    }
    return LONG2NUM(sweep_rule() == CC_BY_CREATION ? counted : removed);
}

static VALUE host_cleanup_old(int argc, const VALUE *argv, VALUE host)
{
    if (rb_check_arity(argc, 0, 1) == 1) return sweep(host, argv[0]);

    bool configurable = cc_follows(CLEANUP_OLD, sightings);
    return sweep(host, configurable ? cc_send(host, "cleanup_max_age") : INT2FIX(DEFAULT_MAX_AGE));
}

/* Lich compares even when it is not debugging, which shows if an override gives no number. */
static bool worth_reporting(VALUE removed)
{
    return RTEST(cc_send1(removed, ">", INT2FIX(0))) && cc_debugging();
}

static void sweep_harder_until_room(VALUE host, cc_memo *memo)
{
    struct timespec now = {0};
    const cc_class_info *info = cc_class_info_for(host);
    bool predictable = cc_may_inline(info, CLEANUP_OLD) && cc_may_inline(info, FULL) &&
                       cc_may_inline(info, SIZE) && cc_may_inline(info, MAX_SIZE) &&
                       sweep_rule() == CC_BY_CREATION && cc_now(memo, &now);
    int64_t oldest = predictable ? oldest_second(host) : UNKNOWN_SECOND;

    for (int age = GENTLEST_SWEEP; age > 0; age -= SWEEP_STEP) {
        if (oldest <= (int64_t)now.tv_sec - age) {
            VALUE removed = cc_send1(host, "cleanup_old", INT2FIX(age));
            if (worth_reporting(removed)) {
                cc_respond(host, "--- Auto-cleanup: removed % old creatures (threshold: %s)",
                           removed, INT2FIX(age));
            }
        }
        if (!cc_is_full(host)) return;
    }
}

bool cc_make_room(VALUE host, cc_memo *memo)
{
    if (!cc_follows(REGISTER, sightings)) {
        sweep_harder_until_room(host, memo);
        return !cc_is_full(host);
    }
    cc_send(host, "evict_stalest");
    if (!cc_is_full(host)) return true;

    cc_send(host, "warn_full_once");
    return false;
}

static bool swept_lately(VALUE host, cc_memo *memo)
{
    VALUE last = rb_attr_get(host, rb_intern("@last_housekeeping"));
    if (!RTEST(last)) return false;

    VALUE interval = cc_constant(HOUSEKEEPING_INTERVAL);
    cc_age age = cc_compare_age(last, interval, memo);
    if (age != CC_AGE_UNCLEAR) return age == CC_YOUNGER;
    return is_earlier(cc_send1(cc_time_now(memo), "-", last), interval);
}

static VALUE housekeep(VALUE host, cc_memo *memo)
{
    if (swept_lately(host, memo)) return INT2FIX(0);

    rb_ivar_set(host, rb_intern("@last_housekeeping"), cc_time_now(memo));
    VALUE removed = cc_send(host, "cleanup_old");
    if (worth_reporting(removed)) {
        cc_respond(host, "--- Housekeeping: removed % stale creatures (unseen > %s)", removed,
                   cc_send(host, "cleanup_max_age"));
    }
    return removed;
}

void cc_housekeep(VALUE host, cc_memo *memo)
{
    (void)(cc_inlines(host, HOUSEKEEP) ? housekeep(host, memo) : cc_send(host, "housekeep"));
}

static VALUE host_housekeep(VALUE host)
{
    return housekeep(host, &(cc_memo){0});
}

static VALUE previous_roster(VALUE host)
{
    VALUE ids = rb_attr_get(host, CC_PREVIOUS_ROSTER);
    return RTEST(ids) ? ids : rb_ary_new();
}

static VALUE host_sheltered_ids(VALUE host)
{
    VALUE roster = cc_roster(host);
    return cc_send1(roster, "|", previous_roster(host));
}

typedef struct {
    VALUE host;
    VALUE ids;
    VALUE creatures;
    VALUE also_spared; /* ids, beside those on the roster */
} candidates;

static bool is_spared(long position, const void *context)
{
    const candidates *all = context;
    VALUE id = rb_ary_entry(all->ids, position);
    return cc_roster_includes(all->host, cc_id_exactly(id)) ||
           cc_list_includes(all->also_spared, id);
}

/* The position of the first of the creatures that were seen longest ago; negative if all are
 * spared. */
static long stalest_of(const candidates *all)
{
    long stalest =
        cc_find_oldest(&(cc_age_search){all->creatures, CC_BY_SIGHTING, is_spared, all, {0}});
    long unread = stalest == CC_ONLY_RUBY_CAN_TELL ? RARRAY_LEN(all->creatures) : 0;

    VALUE seen_at = Qnil;
    for (long at = 0; at < unread; at++) {
        if (is_spared(at, all)) continue;

        VALUE time = cc_timestamp(rb_ary_entry(all->creatures, at), CC_BY_SIGHTING);
        if (stalest >= 0 && rb_cmpint(cc_send1(time, "<=>", seen_at), time, seen_at) >= 0) continue;

        stalest = at;
        seen_at = time;
    }
    return stalest;
}

/* Prefers a creature from neither this room nor the last one. nil if there is none. */
static VALUE id_to_evict(VALUE host)
{
    for (;;) {
        VALUE ids = ids_of(host);
        VALUE creatures = creatures_of(host);
        long stalest = stalest_of(&(candidates){host, ids, creatures, previous_roster(host)});
        if (stalest < 0) stalest = stalest_of(&(candidates){host, ids, creatures, rb_ary_new()});
        if (stalest < 0) return Qnil;

        /* Another thread may have changed the registry between the two lists, or since. */
        VALUE id = rb_ary_entry(ids, stalest);
        if (cc_creature_get(host, cc_id_exactly(id)) != rb_ary_entry(creatures, stalest) &&
            !RTEST(rb_equal(ids, ids_of(host)))) {
            continue;
        }
        cc_note_eviction(stalest);
        return id;
    }
}

static VALUE host_evict_stalest(VALUE host)
{
    VALUE id = id_to_evict(host);
    if (NIL_P(id)) return Qnil;

    VALUE creature = cc_creature_remove(host, cc_id_exactly(id));
    if (RTEST(creature) && cc_debugging()) {
        cc_respond(host, "--- Registry full: evicted % (%)", cc_send(creature, "name"), id);
    }
    return creature;
}

void cc_init_eviction(void)
{
    VALUE methods = cc_method_set("HostMethods");
    rb_define_method(methods, "cleanup_old", host_cleanup_old, -1);
    rb_define_method(methods, "housekeep", host_housekeep, 0);
    rb_define_method(methods, "sheltered_ids", host_sheltered_ids, 0);
    rb_define_method(methods, "evict_stalest", host_evict_stalest, 0);
}
