#include "registry/backend.h"

#define INSTANCES_VARIABLE rb_intern("@instances")
#define ROSTER_VARIABLE rb_intern("@current_room_ids")

static VALUE variable_or(VALUE host, ID name, VALUE (*make_empty)(void))
{
    VALUE value = rb_attr_get(host, name);
    return RTEST(value) ? value : rb_ivar_set(host, name, make_empty());
}

static VALUE instances_variable(VALUE host)
{
    return variable_or(host, INSTANCES_VARIABLE, rb_hash_new);
}

static VALUE roster_variable(VALUE host)
{
    return variable_or(host, ROSTER_VARIABLE, rb_ary_new);
}

VALUE cc_instances(VALUE host)
{
    const cc_class_info *info = cc_class_info_for(host);
    if (info->cache && info->cache->filled) return info->cache->instances;
    return cc_may_inline(info, INSTANCES) ? instances_variable(host) : cc_send(host, "instances");
}

VALUE cc_roster(VALUE host)
{
    const cc_class_info *info = cc_class_info_for(host);
    if (info->cache && info->cache->filled) return info->cache->roster;
    return cc_may_inline(info, ROOM_ROSTER) ? roster_variable(host) : cc_send(host, "room_roster");
}

static void expose(cc_id_cache *cache)
{
    cache->exposed = true;
    cc_cache_release(cache);
}

/* NULL for a frozen host, which nothing can be attached to. */
static cc_id_cache *own_cache(VALUE host)
{
    cc_id_cache *attached = cc_cache_attached(host);
    if (attached && attached->host == host) return attached;

    /* Class#dup copies every variable. Two hosts then share a Hash, and neither can index it. */
    if (attached) expose(attached);
    if (RB_OBJ_FROZEN(host)) return NULL;

    cc_id_cache *cache = cc_cache_new(host);
    if (attached) expose(cache);
    return cache;
}

cc_id_cache *cc_refill_cache(VALUE host)
{
    cc_id_cache *cache = own_cache(host);
    if (!cache) return NULL;

    bool ordinary = !cache->exposed && cc_is_ordinary_hash(instances_variable(host));
    cc_class_info *info = cc_class_info_for(host);
    if (!info->may_index) return NULL;

    /* A cache that was in use is refilled only when somebody else has written to its containers. */
    cache->exposed |= info->cache && cache->filled && !cc_cache_agrees(cache);
    cc_cache_fill(cache, instances_variable(host), roster_variable(host));
    if (cache->exposed || !ordinary) cc_cache_release(cache);
    info->cache = cache;
    return cache->filled ? cache : NULL;
}

/* The cache, unless this id cannot go into it. It is then out of use until the next clear. */
static cc_id_cache *cache_for_adding(VALUE host, cc_id id)
{
    cc_id_cache *cache = cc_cache_of(host);
    if (!cache || cc_id_fits(id)) return cache;

    cc_cache_release(cache);
    return NULL;
}

void cc_creature_put(VALUE host, cc_id id, VALUE creature)
{
    cc_id_cache *cache = cache_for_adding(host, id);
    cc_map_set(cache ? cache->instances : cc_instances(host), cc_id_value(id), creature);
    if (cache) cc_cache_put(cache, id.number, creature);
}

VALUE cc_creature_remove(VALUE host, cc_id id)
{
    cc_id_cache *cache = cc_cache_of(host);
    VALUE creature = cc_map_delete(cache ? cache->instances : cc_instances(host), cc_id_value(id));
    if (cache && cc_id_fits(id)) cc_cache_remove(cache, id.number);
    return creature;
}

void cc_creatures_clear(VALUE host)
{
    VALUE instances = cc_instances(host);
    cc_class_info_for(host)->cache = NULL;
    (void)(cc_is_hash(instances) ? rb_hash_clear(instances) : cc_send(instances, "clear"));
}

VALUE cc_creature_count(VALUE host)
{
    VALUE instances = cc_instances(host);
    return cc_is_hash(instances) ? SIZET2NUM(RHASH_SIZE(instances)) : cc_send(instances, "size");
}

/* Array#include? makes a call for each Integer that is not the one wanted. */
static bool lists_id(VALUE roster, VALUE id)
{
    if (cc_is_array(roster) && RB_FIXNUM_P(id)) {
        const VALUE *listed = RARRAY_CONST_PTR(roster);
        const VALUE *end = listed + RARRAY_LEN(roster);
        while (listed < end && RB_FIXNUM_P(*listed) && *listed != id) listed++;
        if (listed == end || *listed == id) return listed != end;
    }
    return cc_list_includes(roster, id);
}

bool cc_roster_includes(VALUE host, cc_id id)
{
    const cc_id_cache *cache = cc_cache_of(host);
    if (!cache) return lists_id(cc_roster(host), cc_id_value(id));
    return cc_id_fits(id) && cc_index_find(&cache->room, id.number);
}

cc_arrival cc_roster_add_uncached(VALUE host, cc_id id)
{
    if (!cc_id_fits(id)) cache_for_adding(host, id);

    VALUE roster = cc_roster(host);
    bool entered = !lists_id(roster, cc_id_value(id));
    if (entered) cc_list_push(roster, cc_id_value(id));
    return (cc_arrival){entered, Qnil};
}

/* Ruby has no hook for assigning a variable, and this is too slow to do on every call. */
static void notice_new_containers(VALUE host)
{
    cc_class_info *info = cc_class_info_for(host);
    if (info->cache && (info->cache->instances != rb_attr_get(host, INSTANCES_VARIABLE) ||
                        info->cache->roster != rb_attr_get(host, ROSTER_VARIABLE))) {
        info->cache = NULL;
    }
}

VALUE cc_roster_replace(VALUE host)
{
    notice_new_containers(host);
    VALUE old = cc_roster(host);
    cc_class_info *info = cc_class_info_for(host);

    VALUE roster = rb_ary_new_capa(cc_is_array(old) ? RARRAY_LEN(old) : 0);
    rb_ivar_set(host, ROSTER_VARIABLE, roster);
    if (info->cache) cc_cache_start_room(info->cache, roster);

    /* What could not be indexed may have gone with the old roster. */
    if (info->cache && !info->cache->filled && !info->cache->exposed) info->cache = NULL;
    return old;
}

/*
 * Ruby code is about to get the Hash or the Array, so the cache can no longer be trusted. While the
 * gem is going in or out, Lich's own methods ask for them too. No cache is in use then and none is
 * made, so the host can still have one later.
 */
static VALUE native_expose(VALUE native, VALUE host)
{
    const cc_class_info *info = cc_class_info_for(host);
    cc_id_cache *cache = info->cache;
    if (!cache && info->may_index) cache = own_cache(host);
    if (cache) expose(cache);
    return Qnil;
}

static VALUE native_indexes(VALUE native, VALUE host)
{
    return cc_boolean(cc_cache_of(host) != NULL);
}

static VALUE host_instances(VALUE host)
{
    native_expose(cc_native, host);
    return instances_variable(host);
}

static VALUE host_room_roster(VALUE host)
{
    native_expose(cc_native, host);
    return roster_variable(host);
}

void cc_init_backend(void)
{
    rb_define_singleton_method(cc_native, "expose", native_expose, 1);
    rb_define_singleton_method(cc_native, "indexes?", native_indexes, 1);

    VALUE methods = cc_method_set("HostMethods");
    rb_define_private_method(methods, "instances", host_instances, 0);
    rb_define_private_method(methods, "room_roster", host_room_roster, 0);
}
