#include "facade.h"

#include "assess/apply.h"
#include "assess/parser.h"
#include "events/room.h"
#include "filters/filters.h"
#include "flags/status_tag.h"
#include "registry/limits.h"
#include "registry/registry.h"
#include "support/collections.h"
#include "support/ivars.h"
#include "support/overrides.h"
#include "support/revisions.h"
#include "support/strings.h"

/* A C method has no closure to find its host in. */
static VALUE gemstone_host, dragonrealms_host;

/* The name of the method that gives a facade its host. */
static ID host_reader;

static inline VALUE host_of(VALUE facade)
{
    const cc_class_info *info = cc_class_info_for(facade);
    if (cc_may_inline(info, GEMSTONE_HOST)) return gemstone_host;
    if (cc_may_inline(info, DRAGONREALMS_HOST)) return dragonrealms_host;
    return cc_call(facade, host_reader, 0, NULL);
}

static VALUE register_with(VALUE host, int argc, const VALUE *argv)
{
    rb_check_arity(argc, 2, 3);
    return cc_register(host, argv[0], argv[1], argc > 2 ? argv[2] : Qnil, &(cc_memo){0});
}

/* The methods that only pass a call on to `host`, which may be an expression over `facade`. */
#define DEFINE_FACADE(kind, host)                                                                  \
    static VALUE kind##_lookup(VALUE facade, VALUE id)                                             \
    {                                                                                              \
        return cc_lookup(host, id);                                                                \
    }                                                                                              \
    static VALUE kind##_targets(int argc, const VALUE *argv, VALUE facade)                         \
    {                                                                                              \
        return cc_targets(host, argc, argv);                                                       \
    }                                                                                              \
    static VALUE kind##_in_room(int argc, const VALUE *argv, VALUE facade)                         \
    {                                                                                              \
        return cc_in_room(host, argc, argv);                                                       \
    }                                                                                              \
    static VALUE kind##_clear_room(VALUE facade)                                                   \
    {                                                                                              \
        return cc_clear_room(host);                                                                \
    }                                                                                              \
    static VALUE kind##_register(int argc, const VALUE *argv, VALUE facade)                        \
    {                                                                                              \
        return register_with(host, argc, argv);                                                    \
    }                                                                                              \
    static void kind##_init(VALUE methods, VALUE (*register_method)(int, const VALUE *, VALUE))    \
    {                                                                                              \
        rb_define_method(methods, "[]", kind##_lookup, 1);                                         \
        rb_define_method(methods, "targets", kind##_targets, -1);                                  \
        rb_define_method(methods, "in_room", kind##_in_room, -1);                                  \
        rb_define_method(methods, "clear_room", kind##_clear_room, 0);                             \
        rb_define_method(methods, "register", register_method, -1);                                \
    }

DEFINE_FACADE(gemstone, gemstone_host)
DEFINE_FACADE(dragonrealms, dragonrealms_host)
DEFINE_FACADE(shared, host_of(facade))

static VALUE name_of(VALUE creature)
{
    return cc_inlines(creature, GEMSTONE_NAME) ? cc_get(creature, name) : cc_send(creature, "name");
}

/* The server reuses ids, and a change of name is the only sign of it. */
static bool is_recycled(VALUE name, VALUE id)
{
    VALUE known = cc_lookup(gemstone_host, id);
    if (!RTEST(known) || !RTEST(name) || !RTEST(name_of(known))) return false;

    VALUE old = name_of(known);
    return cc_is_string(old) && cc_is_string(name) ? !RTEST(rb_str_equal(old, name))
                                                   : RTEST(cc_send1(old, "!=", name));
}

static VALUE gemstone_register_or_recycle(int argc, const VALUE *argv, VALUE facade)
{
    if (!cc_follows(GEMSTONE_REGISTER, recycled_ids)) return gemstone_register(argc, argv, facade);

    rb_check_arity(argc, 2, 3);
    if (is_recycled(argv[0], argv[1]) && cc_registers_automatically(gemstone_host)) {
        cc_send1(gemstone_host, "forget", argv[1]);
    }
    return rb_call_super(3, (VALUE[]){argv[0], argv[1], argc > 2 ? argv[2] : Qnil});
}

static VALUE dragonrealms_sync(VALUE facade, VALUE id, VALUE attributes)
{
    cc_memo memo = {0};
    VALUE creature = cc_register(dragonrealms_host, Qnil, id, Qundef, &memo);
    if (!RTEST(creature)) return Qnil;

    cc_sync(creature, attributes, &memo);
    return creature;
}

/* A wrapper would cost a fifth, so this has none. It calls those methods that events must hear. */
static VALUE dragonrealms_feed_assess(VALUE facade, VALUE entry)
{
    VALUE id = cc_map_get_symbol(entry, cc_entry_keys[CC_KEY_id]);
    if (!RTEST(id)) return Qnil;

    cc_memo memo = {0};
    VALUE name = cc_map_get_symbol(entry, cc_entry_keys[CC_KEY_name]);
    VALUE creature = cc_register_if_present(dragonrealms_host, name, id, &memo);
    if (creature == Qundef) creature = cc_send2(dragonrealms_host, "register", name, id);
    if (!RTEST(creature)) return Qnil;

    if (cc_rooms[CC_DRAGONREALMS].detailed) {
        cc_send1(creature, "feed_assess", entry);
    } else {
        cc_feed_assess(creature, entry, &memo);
    }
    return creature;
}

/* Each game's CreatureInstance, or nil. */
static VALUE native_bind_hosts(VALUE native, VALUE gemstone, VALUE dragonrealms)
{
    gemstone_host = gemstone;
    dragonrealms_host = dragonrealms;
    return Qnil;
}

static VALUE native_set_host_reader(VALUE native, VALUE name)
{
    host_reader = rb_to_id(name);
    return name;
}

void cc_init_facade(void)
{
    host_reader = rb_intern("instance_class");
    rb_define_singleton_method(cc_native, "host_reader=", native_set_host_reader, 1);
    cc_keep(&gemstone_host, Qnil);
    cc_keep(&dragonrealms_host, Qnil);
    rb_define_singleton_method(cc_native, "bind_hosts", native_bind_hosts, 2);

    shared_init(cc_method_set("SharedFacade"), shared_register);
    gemstone_init(cc_method_set("GemStoneFacade"), gemstone_register_or_recycle);

    VALUE methods = cc_method_set("DragonRealmsFacade");
    dragonrealms_init(methods, dragonrealms_register);
    rb_define_method(methods, "sync", dragonrealms_sync, 2);
    rb_define_method(methods, "feed_assess", dragonrealms_feed_assess, 1);
}
