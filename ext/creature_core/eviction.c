#include "eviction.h"

#include "debug.h"
#include "fields.h"
#include "registry.h"
#include "rules.h"
#include "storage.h"

enum { DEFAULT_MAX_AGE = 600, HOUSEKEEPING_SECONDS = 60 };
enum { GENTLEST_SWEEP = 7200, SWEEP_STEP = 900 };

static const int64_t UNKNOWN_SECOND = INT64_MIN;

static bool by_sighting(void)
{
    return cc_rules.registry >= CC_STEP_B;
}

/* The timestamp that a creature ages by, or Qundef if only its own reader can tell. */
static VALUE stock_timestamp(VALUE creature)
{
    if (by_sighting()) {
        return cc_is_stock(creature, LAST_SEEN_AT) ? cc_get(creature, last_seen_at) : Qundef;
    }
    return cc_is_stock(creature, CREATED_AT) ? cc_get(creature, created_at) : Qundef;
}

static VALUE timestamp(VALUE creature)
{
    VALUE time = stock_timestamp(creature);
    if (time != Qundef) return time;
    return by_sighting() ? cc_send(creature, "last_seen_at") : cc_send(creature, "created_at");
}

static int64_t second_at(cc_store *store, uint32_t position)
{
    VALUE time = stock_timestamp((VALUE)store->creatures.entries[position].value);
    if (RB_SPECIAL_CONST_P(time)) return UNKNOWN_SECOND;
    if (position < store->stamp_count && store->stamps[position].time == time) {
        return store->stamps[position].second;
    }

    struct timespec instant;
    if (!cc_instant_of(time, &instant)) return UNKNOWN_SECOND;
    cc_store_note_stamp(store, position, (cc_stamp){time, instant.tv_sec});
    return instant.tv_sec;
}

/* No creature is older than the start of this second. Most sweeps find nothing, and end here. */
static int64_t oldest_second(VALUE host)
{
    cc_store *store = cc_store_of(host);
    int64_t oldest = store ? INT64_MAX : UNKNOWN_SECOND;

    for (uint32_t at = 0; oldest != UNKNOWN_SECOND && at < store->creatures.used; at++) {
        if (store->creatures.entries[at].id == CC_GAP) continue;

        int64_t second = second_at(store, at);
        if (second < oldest) oldest = second;
    }
    return oldest;
}

static bool is_earlier(VALUE time, VALUE other)
{
    return RTEST(cc_send1(time, "<", other));
}

/* Walks a copy of the ids, so that other threads are free to register meanwhile. */
static VALUE ids_older_than(VALUE host, VALUE cutoff)
{
    VALUE ids = cc_creature_ids(host);
    VALUE old = rb_ary_new();
    for (long at = 0; at < RARRAY_LEN(ids); at++) {
        VALUE id = RARRAY_AREF(ids, at);
        VALUE creature = cc_creature_get(host, cc_id_exactly(id));
        if (RTEST(creature) && is_earlier(timestamp(creature), cutoff)) {
            rb_ary_push(old, rb_assoc_new(id, creature));
        }
    }
    return old;
}

static VALUE set_of(VALUE list)
{
    VALUE set = rb_hash_new();
    for (long at = 0; at < RARRAY_LEN(list); at++) rb_hash_aset(set, RARRAY_AREF(list, at), Qtrue);
    return set;
}

static VALUE sweep(VALUE host, VALUE max_age)
{
    VALUE cutoff = cc_send1(cc_time_now(&(cc_once){0}), "-", max_age);
    struct timespec limit;
    if (cc_instant_of(cutoff, &limit) && oldest_second(host) > limit.tv_sec) return INT2FIX(0);

    VALUE old = ids_older_than(host, cutoff);
    VALUE spared = set_of(cc_list_copy(by_sighting() ? cc_send(host, "sheltered_ids") : Qnil));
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
    return LONG2NUM(removed);
}

static VALUE host_cleanup_old(int argc, const VALUE *argv, VALUE host)
{
    if (rb_check_arity(argc, 0, 1) == 1) return sweep(host, argv[0]);
    return sweep(host, by_sighting() ? cc_send(host, "cleanup_max_age") : INT2FIX(DEFAULT_MAX_AGE));
}

static bool worth_reporting(VALUE removed)
{
    return cc_debugging() && RTEST(cc_send1(removed, ">", INT2FIX(0)));
}

static void sweep_harder_until_room(VALUE host, cc_once *once)
{
    struct timespec now = {0};
    bool predictable = cc_is_stock(host, CLEANUP_OLD) && cc_now(once, &now);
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

bool cc_make_room(VALUE host, cc_once *once)
{
    if (!by_sighting()) {
        sweep_harder_until_room(host, once);
        return !cc_is_full(host);
    }
    cc_send(host, "evict_stalest");
    if (!cc_is_full(host)) return true;

    cc_send(host, "warn_full_once");
    return false;
}

static bool swept_lately(VALUE host, cc_once *once)
{
    VALUE last = rb_attr_get(host, rb_intern("@last_housekeeping"));
    if (!RTEST(last)) return false;

    struct timespec then;
    struct timespec now;
    if (cc_instant_of(last, &then) && cc_now(once, &now) &&
        now.tv_sec - (HOUSEKEEPING_SECONDS - 1) < then.tv_sec) {
        return true;
    }
    return is_earlier(cc_send1(cc_time_now(once), "-", last), INT2FIX(HOUSEKEEPING_SECONDS));
}

static VALUE housekeep(VALUE host, cc_once *once)
{
    if (swept_lately(host, once)) return INT2FIX(0);

    rb_ivar_set(host, rb_intern("@last_housekeeping"), cc_time_now(once));
    VALUE removed = cc_send(host, "cleanup_old");
    if (worth_reporting(removed)) {
        cc_respond(host, "--- Housekeeping: removed % stale creatures (unseen > %s)", removed,
                   cc_send(host, "cleanup_max_age"));
    }
    return removed;
}

void cc_housekeep(VALUE host, cc_once *once)
{
    (void)(cc_is_stock(host, HOUSEKEEP) ? housekeep(host, once) : cc_send(host, "housekeep"));
}

static VALUE host_housekeep(VALUE host)
{
    return housekeep(host, &(cc_once){0});
}

static VALUE host_sheltered_ids(VALUE host)
{
    VALUE roster = cc_roster_ids(host);
    return cc_send1(roster, "|", cc_previous_roster_ids(host));
}

/* The first of the ids that were seen longest ago, or nil. */
static VALUE stalest_of(VALUE host, VALUE ids)
{
    VALUE stalest = Qnil;
    VALUE seen_at = Qnil;
    for (long at = 0; at < RARRAY_LEN(ids); at++) {
        VALUE id = RARRAY_AREF(ids, at);
        VALUE creature = cc_creature_get(host, cc_id_exactly(id));
        if (!RTEST(creature)) continue;

        VALUE time = timestamp(creature);
        if (!NIL_P(stalest) && rb_cmpint(cc_send1(time, "<=>", seen_at), time, seen_at) >= 0)
            continue;
        stalest = id;
        seen_at = time;
    }
    return stalest;
}

static VALUE without(VALUE ids, VALUE excluded)
{
    return cc_list_copy(cc_send1(ids, "-", excluded));
}

/* Prefers a creature from neither this room nor the last one. */
static VALUE host_evict_stalest(VALUE host)
{
    VALUE absent = without(cc_creature_ids(host), cc_roster_ids(host));
    VALUE id = stalest_of(host, without(absent, cc_previous_roster_ids(host)));
    if (NIL_P(id)) id = stalest_of(host, absent);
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
