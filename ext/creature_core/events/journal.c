#include "events/journal.h"

#include "events/inbox.h"
#include "events/portrait.h"
#include "events/waiting.h"
#include "registry/roster.h"
#include "support/clock.h"
#include "support/ivars.h"
#include "support/observer.h"

enum { GAMES = 2 };

typedef struct {
    VALUE host;
    VALUE portraits; /* by creature; empty unless `listening` */
    VALUE occupants; /* those creatures, by id */
    bool listening;
    bool roster_changed; /* somebody may have left since the portraits were checked against it */

    /* A refresh lasts from a clear_room until the roster is whole again. */
    VALUE before; /* the last whole roster, or nil if no refresh is under way */
    VALUE refreshing_thread;
    struct timespec began;
    bool by_parser;
    unsigned short serial;
} journal;

static journal journals[GAMES];

static journal *journal_of(VALUE host)
{
    for (int game = 0; game < GAMES; game++) {
        if (journals[game].host == host && !NIL_P(host)) return &journals[game];
    }
    return NULL;
}

/* Also notices that the last inbox has been closed, or collected. */
static bool is_listening(journal *room)
{
    if (room->listening && !cc_has_inbox(room->host)) {
        room->listening = false;
        rb_hash_clear(room->portraits);
        rb_hash_clear(room->occupants);
    }
    return room->listening;
}

static VALUE id_of(VALUE creature)
{
    VALUE id = cc_get(creature, id);
    return RB_INTEGER_TYPE_P(id) ? id : Qnil;
}

static void add_portrait(const journal *room, VALUE creature, bool arriving, const cc_memo *memo)
{
    rb_hash_aset(room->portraits, creature, cc_portrait_new(creature, arriving, memo));
    if (!NIL_P(id_of(creature))) rb_hash_aset(room->occupants, id_of(creature), creature);
}

static void leave(const journal *room, VALUE creature)
{
    if (rb_hash_lookup(room->occupants, id_of(creature)) == creature) {
        rb_hash_delete(room->occupants, id_of(creature));
    }
    if (!NIL_P(rb_hash_delete(room->portraits, creature))) {
        cc_post(room->host, CC_LEFT, creature, Qnil, Qnil);
    }
}

static void enter(journal *room, VALUE creature)
{
    if (!NIL_P(rb_hash_lookup(room->portraits, creature))) return;

    cc_memo memo = {0};
    cc_prepare_portrait(creature, &memo);
    if (!is_listening(room) || !NIL_P(rb_hash_lookup(room->portraits, creature))) return;

    /* Whoever had this id before leaves first, or a script that goes by id would drop the newcomer.
     */
    VALUE predecessor = rb_hash_lookup(room->occupants, id_of(creature));
    if (!NIL_P(predecessor)) leave(room, predecessor);

    add_portrait(room, creature, !NIL_P(room->before), &memo);
    cc_post(room->host, CC_ENTERED, creature, Qnil, Qnil);
}

static int collect_key(VALUE key, VALUE value, VALUE keys)
{
    rb_ary_push(keys, key);
    return ST_CONTINUE;
}

static VALUE portrayed_creatures(const journal *room)
{
    VALUE creatures = rb_ary_new_capa((long)RHASH_SIZE(room->portraits));
    rb_hash_foreach(room->portraits, collect_key, creatures);
    return creatures;
}

/* Makes the portraits those of the creatures that are present. */
static void check_roster(journal *room, VALUE present)
{
    room->roster_changed = false;
    VALUE staying = rb_hash_new();
    for (long at = 0; at < RARRAY_LEN(present); at++) {
        /* No object moves while a portrait holds it, so its address serves as a key. */
        VALUE creature = RARRAY_AREF(present, at);
        if (NIL_P(rb_hash_lookup(room->portraits, creature))) continue;
        rb_hash_aset(staying, ULL2NUM(creature), Qtrue);
    }
    VALUE known =
        RHASH_SIZE(staying) < RHASH_SIZE(room->portraits) ? portrayed_creatures(room) : Qnil;
    for (long at = 0; !NIL_P(known) && at < RARRAY_LEN(known); at++) {
        VALUE creature = RARRAY_AREF(known, at);
        if (NIL_P(rb_hash_lookup(staying, ULL2NUM(creature)))) leave(room, creature);
    }
    for (long at = 0; at < RARRAY_LEN(present); at++) enter(room, RARRAY_AREF(present, at));
}

static int settle_portrait(VALUE creature, VALUE portrait, VALUE unused)
{
    cc_portrait_settle(portrait);
    return ST_CONTINUE;
}

static void end_refresh(journal *room, VALUE present)
{
    room->before = room->refreshing_thread = Qnil;
    if (!is_listening(room)) return;

    check_roster(room, present);
    rb_hash_foreach(room->portraits, settle_portrait, Qnil);
}

/* Tells whether any event was posted. */
static bool report_each(const journal *room, bool only_timed)
{
    bool any = false;
    VALUE creatures = portrayed_creatures(room);
    for (long at = 0; at < RARRAY_LEN(creatures); at++) {
        VALUE portrait = rb_hash_lookup(room->portraits, RARRAY_AREF(creatures, at));
        if (NIL_P(portrait) || (only_timed && !cc_portrait_has_timers(portrait))) continue;
        any |= cc_report_changes(room->host, portrait);
    }
    return any;
}

/* A second clear_room completes the roster before it, except for the empty one between a move and
 * its list. */
static void on_clearing(VALUE host)
{
    journal *room = journal_of(host);
    if (!room) return;

    VALUE outgoing = cc_roster_creatures(host, false);
    if (RARRAY_LEN(outgoing) > 0) end_refresh(room, outgoing);
    if (NIL_P(room->before)) room->before = outgoing;
    room->refreshing_thread = rb_thread_current();
    room->by_parser = false;
    room->serial++;
    rb_timespec_now(&room->began);
    cc_announce_change();
}

/* This also finds what Ruby code has written straight to a creature or to the roster. */
static void on_completed(VALUE host)
{
    journal *room = journal_of(host);
    if (!room) return;

    if (is_listening(room)) {
        unsigned short serial = room->serial;
        bool unsure = !NIL_P(room->before) || room->roster_changed || !cc_cache_of(host);
        VALUE present = unsure ? cc_roster_creatures(host, false) : Qnil;
        if (serial != room->serial) return; /* another thread has begun the next refresh */

        if (unsure) end_refresh(room, present);
        report_each(room, false);
    } else {
        room->before = room->refreshing_thread = Qnil;
    }
    cc_announce_change();
}

static void on_removed(VALUE host)
{
    journal *room = journal_of(host);
    if (!room) return;

    room->roster_changed = true;
    cc_announce_change();
}

static void on_sighted(VALUE host, VALUE creature)
{
    journal *room = journal_of(host);
    if (!room || !RTEST(creature)) return;

    if (room->listening) enter(room, creature);
    cc_announce_change();
}

static void on_changed(VALUE creature)
{
    for (journal *room = journals; room < journals + GAMES; room++) {
        VALUE portrait = is_listening(room) ? rb_hash_lookup(room->portraits, creature) : Qnil;
        if (!NIL_P(portrait)) cc_report_changes(room->host, portrait);
    }
    cc_announce_change();
}

static const cc_room_observer OBSERVER = {on_clearing, on_completed, on_removed, on_sighted,
                                          on_changed};

static journal *followed(VALUE host)
{
    journal *room = journal_of(host);
    if (!room) rb_raise(rb_eArgError, "no journal follows %+" PRIsVALUE, host);
    return room;
}

/* Journal.follow(the game's number, its host or nil) */
static VALUE journal_follow(VALUE module, VALUE number, VALUE host)
{
    int game = NUM2INT(number);
    if (game < 0 || game >= GAMES) rb_raise(rb_eArgError, "no game %d", game);

    VALUE portraits = cc_identity_map();
    journals[game] = (journal){.host = host,
                               .portraits = portraits,
                               .occupants = rb_hash_new(),
                               .before = Qnil,
                               .refreshing_thread = Qnil};
    cc_observer = NIL_P(journals[0].host) && NIL_P(journals[1].host) ? NULL : &OBSERVER;
    return Qnil;
}

static VALUE journal_settled(VALUE module, VALUE host)
{
    const journal *room = followed(host);
    for (;;) {
        if (!NIL_P(room->before)) return rb_ary_dup(room->before);

        unsigned short serial = room->serial;
        VALUE present = cc_roster_creatures(host, false);
        if (serial == room->serial) return present;
    }
}

/* Journal.open_inbox(host, mask of types, capacity) */
static VALUE journal_open_inbox(VALUE module, VALUE host, VALUE types, VALUE capacity)
{
    journal *room = followed(host);
    unsigned wanted = NUM2UINT(types);
    size_t most = NUM2SIZET(capacity);
    cc_memo memo = {0};
    cc_now(&memo, &(struct timespec){0});

    VALUE present = journal_settled(module, host);
    bool portrayed = is_listening(room);
    for (long at = 0; !portrayed && at < RARRAY_LEN(present); at++) {
        add_portrait(room, RARRAY_AREF(present, at), false, &memo);
    }
    room->listening = true;
    return cc_inbox_new(host, wanted, most);
}

/* [thread, seconds since it began, last whole roster, serial] for a refresh that no parser has
 * promised to complete; otherwise nil. */
static VALUE journal_unattended_refresh(VALUE module, VALUE host)
{
    const journal *room = followed(host);
    if (NIL_P(room->before) || room->by_parser) return Qnil;

    struct timespec now;
    rb_timespec_now(&now);
    double age = (double)(now.tv_sec - room->began.tv_sec) +
                 (double)(now.tv_nsec - room->began.tv_nsec) / 1e9;
    return rb_ary_new_from_args(4, room->refreshing_thread, DBL2NUM(age), rb_ary_dup(room->before),
                                INT2FIX(room->serial));
}

/* Journal.complete(host, serial or nil): with a serial, only if no later refresh has begun. */
static VALUE journal_complete(VALUE module, VALUE host, VALUE serial)
{
    const journal *room = journal_of(host);
    if (room && (NIL_P(serial) || serial == INT2FIX(room->serial))) on_completed(host);
    return Qnil;
}

static VALUE journal_expect_completion(VALUE module, VALUE host)
{
    journal *room = journal_of(host);
    if (room) room->by_parser = true;
    return Qnil;
}

/* Time passes with no thread to report it, so listeners ask. */
static VALUE journal_report_lapses(VALUE module, VALUE host)
{
    journal *room = followed(host);
    if (is_listening(room) && report_each(room, true)) cc_announce_change();
    return Qnil;
}

static VALUE journal_clearing(VALUE module, VALUE host)
{
    on_clearing(host);
    return Qnil;
}

static VALUE journal_sighted(VALUE module, VALUE host, VALUE id)
{
    if (journal_of(host)) on_sighted(host, cc_creature_get(host, cc_id_of(id)));
    return Qnil;
}

static VALUE journal_changed(VALUE module, VALUE creature)
{
    on_changed(creature);
    return Qnil;
}

void cc_init_journal(void)
{
    for (journal *room = journals; room < journals + GAMES; room++) {
        cc_keep(&room->host, Qnil);
        cc_keep(&room->portraits, Qnil);
        cc_keep(&room->occupants, Qnil);
        cc_keep(&room->before, Qnil);
        cc_keep(&room->refreshing_thread, Qnil);
    }
    VALUE module = cc_method_set("Journal");
    rb_define_singleton_method(module, "follow", journal_follow, 2);
    rb_define_singleton_method(module, "settled", journal_settled, 1);
    rb_define_singleton_method(module, "open_inbox", journal_open_inbox, 3);
    rb_define_singleton_method(module, "unattended_refresh", journal_unattended_refresh, 1);
    rb_define_singleton_method(module, "complete", journal_complete, 2);
    rb_define_singleton_method(module, "expect_completion", journal_expect_completion, 1);
    rb_define_singleton_method(module, "report_lapses", journal_report_lapses, 1);
    rb_define_singleton_method(module, "clearing", journal_clearing, 1);
    rb_define_singleton_method(module, "sighted", journal_sighted, 2);
    rb_define_singleton_method(module, "changed", journal_changed, 1);
}
