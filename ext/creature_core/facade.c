#include "facade.h"

#include "assess.h"
#include "enrichment.h"
#include "filters.h"
#include "registry.h"
#include "snapshot.h"
#include "values.h"

static VALUE register_with(VALUE host, int argc, const VALUE *argv)
{
    rb_check_arity(argc, 2, 3);
    return cc_register(host, argv[0], argv[1], argc > 2 ? argv[2] : Qnil, &(cc_once){0});
}

/* A C method has no closure to find its host in, so each game has its own set. */
#define DEFINE_FACADE(game)                                                                        \
    static VALUE game##_host;                                                                      \
    static VALUE game##_lookup(VALUE facade, VALUE id)                                             \
    {                                                                                              \
        return cc_lookup(game##_host, id);                                                         \
    }                                                                                              \
    static VALUE game##_targets(int argc, const VALUE *argv, VALUE facade)                         \
    {                                                                                              \
        return cc_targets(game##_host, argc, argv);                                                \
    }                                                                                              \
    static VALUE game##_in_room(int argc, const VALUE *argv, VALUE facade)                         \
    {                                                                                              \
        return cc_in_room(game##_host, argc, argv);                                                \
    }                                                                                              \
    static VALUE game##_clear_room(VALUE facade)                                                   \
    {                                                                                              \
        return cc_clear_room(game##_host);                                                         \
    }                                                                                              \
    static VALUE game##_register(int argc, const VALUE *argv, VALUE facade)                        \
    {                                                                                              \
        return register_with(game##_host, argc, argv);                                             \
    }                                                                                              \
    static VALUE game##_bind(VALUE methods, VALUE host)                                            \
    {                                                                                              \
        return game##_host = host;                                                                 \
    }                                                                                              \
    static void game##_init(VALUE methods)                                                         \
    {                                                                                              \
        cc_keep(&game##_host, Qnil);                                                               \
        rb_define_singleton_method(methods, "host=", game##_bind, 1);                              \
        rb_define_method(methods, "[]", game##_lookup, 1);                                         \
        rb_define_method(methods, "targets", game##_targets, -1);                                  \
        rb_define_method(methods, "in_room", game##_in_room, -1);                                  \
        rb_define_method(methods, "clear_room", game##_clear_room, 0);                             \
        rb_define_method(methods, "register", game##_register, -1);                                \
    }

DEFINE_FACADE(gemstone)
DEFINE_FACADE(dragonrealms)

static VALUE dragonrealms_sync(VALUE facade, VALUE id, VALUE attributes)
{
    cc_once once = {0};
    VALUE creature = cc_register(dragonrealms_host, Qnil, id, Qundef, &once);
    if (!RTEST(creature)) return Qnil;

    cc_sync(creature, attributes, &once);
    return creature;
}

static VALUE dragonrealms_feed_assess(VALUE facade, VALUE entry)
{
    VALUE id = cc_map_get(entry, cc_entry_keys[CC_KEY_id]);
    if (!RTEST(id)) return Qnil;

    cc_once once = {0};
    VALUE name = cc_map_get(entry, cc_entry_keys[CC_KEY_name]);
    VALUE creature = cc_register(dragonrealms_host, name, id, Qundef, &once);
    if (!RTEST(creature)) return Qnil;

    cc_feed_assess(creature, entry, &once);
    return creature;
}

void cc_init_facade(void)
{
    gemstone_init(cc_method_set("GemStoneFacade"));

    VALUE methods = cc_method_set("DragonRealmsFacade");
    dragonrealms_init(methods);
    rb_define_method(methods, "sync", dragonrealms_sync, 2);
    rb_define_method(methods, "feed_assess", dragonrealms_feed_assess, 1);
}
