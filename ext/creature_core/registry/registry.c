#include "registry/registry.h"

#include "registry/backend.h"
#include "registry/eviction.h"
#include "registry/limits.h"
#include "registry/sighting.h"
#include "support/debug.h"
#include "support/revisions.h"

void (*cc_on_clearing)(VALUE host, bool whole);

static VALUE host_lookup(VALUE host, VALUE id)
{
    return cc_creature_get(host, cc_id_of(id));
}

VALUE cc_lookup(VALUE host, VALUE id)
{
    return cc_inlines(host, LOOKUP) ? host_lookup(host, id) : cc_send1(host, "[]", id);
}

static VALUE host_mark_in_room(VALUE host, VALUE id)
{
    return cc_boolean(cc_roster_add(host, cc_id_of(id)).entered);
}

static VALUE host_clear_room(VALUE host)
{
    cc_on_clearing(host, false);
    VALUE old = cc_roster_replace(host);
    if (cc_follows(CLEAR_ROOM, sightings)) rb_ivar_set(host, CC_PREVIOUS_ROSTER, old);

    long count = cc_debugging() ? NUM2LONG(cc_send(old, "size")) : 0;
    if (count == 0) return Qnil;

    const char *format = count == 1 ? "--- room: roster cleared (% creature)"
                                    : "--- room: roster cleared (% creatures)";
    return cc_respond(host, format, LONG2NUM(count));
}

VALUE cc_clear_room(VALUE host)
{
    return cc_inlines(host, CLEAR_ROOM) ? host_clear_room(host) : cc_send(host, "clear_room");
}

static VALUE host_clear(VALUE host)
{
    cc_creatures_clear(host);
    VALUE result = cc_clear_room(host);
    if (cc_follows(CLEAR, sightings)) result = rb_ivar_set(host, CC_PREVIOUS_ROSTER, rb_ary_new());
    cc_on_clearing(host, true);
    return result;
}

static VALUE create(VALUE host, cc_id key, VALUE name, VALUE id, VALUE noun)
{
    VALUE creature = cc_send3(host, "new", id, noun, name);

    /* Another thread may have registered this id meanwhile, and its caller holds that creature. */
    VALUE rival = cc_creature_get(host, key);
    if (RTEST(rival)) return rival;

    cc_creature_put(host, key, creature);
    if (cc_debugging()) cc_respond(host, "--- % (%): registered", name, id);
    return creature;
}

/* The arguments of register, with the id as a number too. */
typedef struct {
    VALUE name;
    VALUE id;
    VALUE noun;
    cc_id key;
} sighting;

/* All of register that follows mark_in_room. */
static inline VALUE after_arrival(VALUE host, const sighting *seen, cc_arrival arrival,
                                  cc_memo *memo)
{
    uint64_t calls = cc_ruby_calls;
    if (!cc_registers_automatically(host)) return Qnil;

    bool by_sighting = cc_follows(REGISTER, sightings);
    if (by_sighting) cc_housekeep(host, memo);

    bool still_known = RTEST(arrival.creature) && cc_no_call_since(calls);
    VALUE known = still_known ? arrival.creature : cc_creature_get(host, seen->key);
    if (RTEST(known)) {
        if (by_sighting) cc_touch_seen(known, memo);
        if (arrival.entered && cc_debugging())
            cc_respond(host, "--- % (%): in room", seen->name, seen->id);
        return known;
    }
    if (cc_is_full(host) && !cc_make_room(host, memo)) return Qnil;
    return create(host, seen->key, seen->name, seen->id, seen->noun);
}

static VALUE find_or_create(VALUE host, VALUE name, VALUE id, VALUE noun, cc_memo *memo)
{
    sighting seen = {name, id, noun, cc_id_of(id)};
    cc_arrival arrival = cc_inlines(host, MARK_IN_ROOM)
                             ? cc_roster_add(host, seen.key)
                             : (cc_arrival){RTEST(cc_send1(host, "mark_in_room", id)), Qnil};
    return after_arrival(host, &seen, arrival, memo);
}

VALUE cc_register_if_present(VALUE host, VALUE name, VALUE id, cc_memo *memo)
{
    if (!cc_inlines(host, REGISTER) || !cc_inlines(host, MARK_IN_ROOM)) return Qundef;
    if (!RB_FIXNUM_P(id) && !cc_is_string(id)) return Qundef;

    sighting seen = {name, id, Qnil, cc_id_of(id)};
    VALUE present = cc_surely_present(host, seen.key);
    return RTEST(present) ? after_arrival(host, &seen, (cc_arrival){false, present}, memo) : Qundef;
}

VALUE cc_register(VALUE host, VALUE name, VALUE id, VALUE noun, cc_memo *memo)
{
    if (cc_inlines(host, REGISTER)) {
        return find_or_create(host, name, id, noun == Qundef ? Qnil : noun, memo);
    }
    return cc_call(host, rb_intern("register"), noun == Qundef ? 2 : 3, (VALUE[]){name, id, noun});
}

static VALUE host_register(int argc, const VALUE *argv, VALUE host)
{
    rb_check_arity(argc, 2, 3);
    return find_or_create(host, argv[0], argv[1], argc > 2 ? argv[2] : Qnil, &(cc_memo){0});
}

static VALUE host_forget(VALUE host, VALUE id)
{
    return cc_creature_remove(host, cc_id_of(id));
}

static VALUE host_current_room_ids(VALUE host)
{
    VALUE roster = cc_roster(host);
    if (!cc_is_array(roster)) return cc_send(roster, "dup");
    return rb_ary_subseq(roster, 0, RARRAY_LEN(roster)); /* unlike rb_ary_dup, it copies lazily */
}

static VALUE host_all(VALUE host)
{
    return cc_send(cc_instances(host), "values");
}

/* The uses of the Hash in a method that is otherwise Lich's. */
static VALUE native_creature_under(VALUE native, VALUE host, VALUE id)
{
    return host_lookup(host, id);
}

static VALUE native_store_creature(VALUE native, VALUE host, VALUE id, VALUE creature)
{
    cc_creature_put(host, cc_id_of(id), creature);
    return creature;
}

void cc_init_registry(void)
{
    rb_define_singleton_method(cc_native, "creature_under", native_creature_under, 2);
    rb_define_singleton_method(cc_native, "store_creature", native_store_creature, 3);

    VALUE methods = cc_method_set("HostMethods");
    rb_define_method(methods, "register", host_register, -1);
    rb_define_method(methods, "mark_in_room", host_mark_in_room, 1);
    rb_define_method(methods, "clear_room", host_clear_room, 0);
    rb_define_method(methods, "current_room_ids", host_current_room_ids, 0);
    rb_define_method(methods, "[]", host_lookup, 1);
    rb_define_method(methods, "all", host_all, 0);
    rb_define_method(methods, "clear", host_clear, 0);
    rb_define_method(methods, "forget", host_forget, 1);
}
