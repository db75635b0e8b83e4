#include "registry.h"

#include "debug.h"
#include "eviction.h"
#include "fields.h"
#include "handover.h"
#include "rules.h"
#include "storage.h"

static VALUE host_lookup(VALUE host, VALUE id)
{
    return cc_creature_get(host, cc_id_of(id));
}

VALUE cc_lookup(VALUE host, VALUE id)
{
    return cc_is_stock(host, LOOKUP) ? host_lookup(host, id) : cc_send1(host, "[]", id);
}

static VALUE host_mark_in_room(VALUE host, VALUE id)
{
    return cc_boolean(cc_roster_add(host, cc_id_of(id)));
}

static VALUE host_clear_room(VALUE host)
{
    long count = cc_roster_size(host);
    cc_roster_clear(host);
    if (count == 0 || !cc_debugging()) return Qnil;

    const char *format = count == 1 ? "--- room: roster cleared (% creature)"
                                    : "--- room: roster cleared (% creatures)";
    return cc_respond(host, format, LONG2NUM(count));
}

VALUE cc_clear_room(VALUE host)
{
    return cc_is_stock(host, CLEAR_ROOM) ? host_clear_room(host) : cc_send(host, "clear_room");
}

static VALUE host_clear(VALUE host)
{
    cc_creatures_clear(host);
    VALUE result = cc_clear_room(host);
    cc_previous_roster_clear(host);
    cc_retry_store(host);
    return cc_rules.registry >= CC_STEP_B ? rb_ary_new() : result;
}

/* The settings' own readers fill in their defaults, so they are called while a setting is unset. */
static VALUE setting(VALUE host, cc_mask role, ID variable, ID reader)
{
    VALUE value = cc_all_stock(host, role) ? rb_attr_get(host, variable) : Qnil;
    return RTEST(value) ? value : rb_funcallv(host, reader, 0, NULL);
}

static bool registers_automatically(VALUE host)
{
    return RTEST(setting(host, CC_ROLE(AUTO_REGISTER), rb_intern("@auto_register"),
                         rb_intern("auto_register?")));
}

static VALUE host_is_full(VALUE host)
{
    VALUE size = cc_is_stock(host, SIZE) ? cc_creature_count(host) : cc_send(host, "size");
    VALUE most = setting(host, CC_ROLE(MAX_SIZE), rb_intern("@max_size"), rb_intern("max_size"));
    if (!RB_FIXNUM_P(size) || !RB_FIXNUM_P(most)) return cc_send1(size, ">=", most);
    return cc_boolean(RB_FIX2LONG(size) >= RB_FIX2LONG(most));
}

bool cc_is_full(VALUE host)
{
    return RTEST(cc_is_stock(host, FULL) ? host_is_full(host) : cc_send(host, "full?"));
}

void cc_touch_seen(VALUE creature, cc_once *once)
{
    if (cc_is_stock(creature, TOUCH_SEEN)) {
        cc_set(creature, last_seen_at, cc_time_now(once));
    } else {
        cc_send(creature, "touch_seen");
    }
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

static VALUE find_or_create(VALUE host, VALUE name, VALUE id, VALUE noun, cc_once *once)
{
    cc_id key = cc_id_of(id);
    bool entered = cc_is_stock(host, MARK_IN_ROOM) ? cc_roster_add(host, key)
                                                   : RTEST(cc_send1(host, "mark_in_room", id));
    if (!registers_automatically(host)) return Qnil;

    bool by_sighting = cc_rules.registry >= CC_STEP_B;
    if (by_sighting) cc_housekeep(host, once);

    VALUE known = cc_creature_get(host, key);
    if (RTEST(known)) {
        if (by_sighting) cc_touch_seen(known, once);
        if (entered && cc_debugging()) cc_respond(host, "--- % (%): in room", name, id);
        return known;
    }
    if (cc_is_full(host) && !cc_make_room(host, once)) return Qnil;
    return create(host, key, name, id, noun);
}

VALUE cc_register(VALUE host, VALUE name, VALUE id, VALUE noun, cc_once *once)
{
    if (cc_is_stock(host, REGISTER)) {
        return find_or_create(host, name, id, noun == Qundef ? Qnil : noun, once);
    }
    return rb_funcallv(host, rb_intern("register"), noun == Qundef ? 2 : 3,
                       (VALUE[]){name, id, noun});
}

static VALUE host_register(int argc, const VALUE *argv, VALUE host)
{
    rb_check_arity(argc, 2, 3);
    return find_or_create(host, argv[0], argv[1], argc > 2 ? argv[2] : Qnil, &(cc_once){0});
}

static VALUE host_forget(VALUE host, VALUE id)
{
    return cc_creature_remove(host, cc_id_of(id));
}

void cc_init_registry(void)
{
    VALUE methods = cc_method_set("HostMethods");
    rb_define_method(methods, "register", host_register, -1);
    rb_define_method(methods, "mark_in_room", host_mark_in_room, 1);
    rb_define_method(methods, "clear_room", host_clear_room, 0);
    rb_define_method(methods, "current_room_ids", cc_roster_ids, 0);
    rb_define_method(methods, "[]", host_lookup, 1);
    rb_define_method(methods, "all", cc_creatures, 0);
    rb_define_method(methods, "clear", host_clear, 0);
    rb_define_method(methods, "size", cc_creature_count, 0);
    rb_define_method(methods, "full?", host_is_full, 0);
    rb_define_method(methods, "forget", host_forget, 1);
}
