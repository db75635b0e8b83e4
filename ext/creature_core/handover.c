#include "handover.h"

#include "storage.h"

static bool has_ruby_contents(VALUE host)
{
    return RTEST(rb_attr_get(host, CC_INSTANCES_VARIABLE)) ||
           RTEST(rb_attr_get(host, CC_ROSTER_VARIABLE));
}

static void copy_contents(const cc_store *from, cc_store *to)
{
    for (uint32_t at = 0; at < from->creatures.used; at++) {
        cc_entry entry = from->creatures.entries[at];
        if (entry.id != CC_GAP) cc_store_put(to, entry.id, (VALUE)entry.value);
    }
    for (uint32_t at = 0; at < from->roster.used; at++) {
        cc_store_enter(to, from->roster.entries[at].id);
    }
}

cc_store *cc_own_store(VALUE host)
{
    /* Class#dup copies the reference to the original's store along with every other variable. */
    cc_store *inherited = cc_store_attached(host);
    if (inherited && inherited->host == host) return inherited;

    VALUE keep_alive = inherited ? inherited->self : Qnil;
    cc_store *store = cc_store_new(host);
    if (has_ruby_contents(host)) {
        store->whereabouts = CC_EXPOSED;
    } else if (inherited) {
        copy_contents(inherited, store);
    }
    RB_GC_GUARD(keep_alive);
    return store;
}

static VALUE variable_or(VALUE host, ID name, VALUE (*make_empty)(void))
{
    VALUE value = rb_attr_get(host, name);
    return RTEST(value) ? value : rb_ivar_set(host, name, make_empty());
}

VALUE cc_instances_variable(VALUE host)
{
    return variable_or(host, CC_INSTANCES_VARIABLE, rb_hash_new);
}

VALUE cc_roster_variable(VALUE host)
{
    return variable_or(host, CC_ROSTER_VARIABLE, rb_ary_new);
}

static void export_contents(VALUE host, const cc_store *store)
{
    VALUE ids = cc_store_ids(&store->creatures);
    VALUE creatures = cc_store_creatures(store);
    VALUE instances = rb_hash_new();
    for (long at = 0; at < RARRAY_LEN(ids); at++) {
        rb_hash_aset(instances, RARRAY_AREF(ids, at), RARRAY_AREF(creatures, at));
    }
    rb_ivar_set(host, CC_INSTANCES_VARIABLE, instances);
    rb_ivar_set(host, CC_ROSTER_VARIABLE, cc_store_ids(&store->roster));
    if (store->previous.count > 0) {
        rb_ivar_set(host, CC_PREVIOUS_VARIABLE, cc_store_ids(&store->previous));
    }
}

void cc_hand_to_ruby(VALUE host, cc_whereabouts reason)
{
    if (!cc_store_attached(host)) return;

    cc_store *store = cc_own_store(host);
    if (store->whereabouts == CC_IN_STORE) {
        export_contents(host, store);
        cc_store_release(store);
    }
    if (reason > store->whereabouts) store->whereabouts = reason;
}

static int import_creature(VALUE id, VALUE creature, VALUE store)
{
    if (!cc_id_fits(cc_id_exactly(id)) || !RTEST(creature)) return ST_STOP;

    cc_store_put(cc_context(store), cc_id_exactly(id).number, creature);
    return ST_CONTINUE;
}

static bool import_creatures(cc_store *store, VALUE instances)
{
    if (!cc_is_hash(instances)) return NIL_P(instances);

    rb_hash_foreach(instances, import_creature, (VALUE)store);
    return store->creatures.count == RHASH_SIZE(instances);
}

static bool import_roster(cc_store *store, VALUE ids)
{
    if (!cc_is_array(ids)) return NIL_P(ids);

    for (long at = 0; at < RARRAY_LEN(ids); at++) {
        cc_id id = cc_id_exactly(RARRAY_AREF(ids, at));
        if (!cc_id_fits(id) || !cc_store_enter(store, id.number)) return false;
    }
    return true;
}

static bool import_contents(VALUE host, cc_store *store)
{
    if (!import_creatures(store, rb_attr_get(host, CC_INSTANCES_VARIABLE))) return false;
    if (!import_roster(store, rb_attr_get(host, CC_PREVIOUS_VARIABLE))) return false;

    cc_store_leave_room(store, true);
    return import_roster(store, rb_attr_get(host, CC_ROSTER_VARIABLE));
}

static void remove_variable(VALUE host, ID name)
{
    if (RTEST(rb_ivar_defined(host, name))) rb_obj_remove_instance_variable(host, ID2SYM(name));
}

/* Leaves everything in Ruby if any of it does not fit. */
static VALUE native_take_from_ruby(VALUE native, VALUE host)
{
    cc_store *store = cc_find_store(host);
    if (!store || store->whereabouts == CC_IN_STORE || RB_OBJ_FROZEN(host)) return Qnil;

    cc_store_release(store);
    if (!import_contents(host, store)) {
        cc_store_release(store);
        return Qnil;
    }
    remove_variable(host, CC_INSTANCES_VARIABLE);
    remove_variable(host, CC_ROSTER_VARIABLE);
    remove_variable(host, CC_PREVIOUS_VARIABLE);
    store->whereabouts = CC_IN_STORE;
    return Qnil;
}

void cc_retry_store(VALUE host)
{
    const cc_store *store = cc_store_attached(host);
    if (store && store->whereabouts == CC_OUTGROWN) native_take_from_ruby(cc_native, host);
}

static VALUE native_hand_to_ruby(VALUE native, VALUE host)
{
    if (RB_OBJ_FROZEN(host)) return Qnil;

    cc_own_store(host);
    cc_hand_to_ruby(host, CC_EXPOSED);
    return Qnil;
}

static VALUE native_stores(VALUE native, VALUE host)
{
    return cc_boolean(cc_store_of(host) != NULL);
}

static VALUE host_instances(VALUE host)
{
    native_hand_to_ruby(cc_native, host);
    return cc_instances_variable(host);
}

static VALUE host_room_roster(VALUE host)
{
    native_hand_to_ruby(cc_native, host);
    return cc_roster_variable(host);
}

void cc_init_handover(void)
{
    rb_define_singleton_method(cc_native, "hand_to_ruby", native_hand_to_ruby, 1);
    rb_define_singleton_method(cc_native, "take_from_ruby", native_take_from_ruby, 1);
    rb_define_singleton_method(cc_native, "stores?", native_stores, 1);

    VALUE methods = cc_method_set("HostMethods");
    rb_define_private_method(methods, "instances", host_instances, 0);
    rb_define_private_method(methods, "room_roster", host_room_roster, 0);
}
