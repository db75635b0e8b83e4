#include "storage.h"

#include "handover.h"
#include "rules.h"

static const cc_mask ACCESSORS = CC_ROLE(INSTANCES) | CC_ROLE(ROOM_ROSTER);

cc_id cc_id_exactly(VALUE id)
{
    bool fits =
        RB_FIXNUM_P(id) || (RB_TYPE_P(id, T_BIGNUM) && rb_absint_numwords(id, 63, NULL) == 1);
    return fits ? (cc_id){NUM2LL(id), Qundef} : (cc_id){0, id};
}

cc_store *cc_find_store(VALUE host)
{
    cc_verdict *verdict = cc_verdict_for(host);
    if ((verdict->stock & ACCESSORS) != ACCESSORS) {
        cc_hand_to_ruby(host, CC_EXPOSED);
        return NULL;
    }
    cc_store *store = cc_own_store(host);
    if (RB_FL_TEST(verdict->klass, RUBY_FL_SINGLETON)) verdict->store = store;
    return store;
}

/* The store, unless this id cannot go into it. */
static cc_store *store_for_adding(VALUE host, cc_id id)
{
    cc_store *store = cc_store_of(host);
    if (!store || cc_id_fits(id)) return store;

    cc_hand_to_ruby(host, CC_OUTGROWN);
    return NULL;
}

static VALUE ruby_creatures(VALUE host)
{
    return cc_is_stock(host, INSTANCES) ? cc_instances_variable(host) : cc_send(host, "instances");
}

static VALUE ruby_roster(VALUE host)
{
    return cc_is_stock(host, ROOM_ROSTER) ? cc_roster_variable(host) : cc_send(host, "room_roster");
}

VALUE cc_creature_get(VALUE host, cc_id id)
{
    const cc_store *store = cc_store_of(host);
    if (!store) return cc_map_get(ruby_creatures(host), cc_id_value(id));
    return cc_id_fits(id) ? cc_store_get(store, id.number) : Qnil;
}

void cc_creature_put(VALUE host, cc_id id, VALUE creature)
{
    cc_store *store = store_for_adding(host, id);
    if (store) {
        cc_store_put(store, id.number, creature);
    } else {
        cc_map_set(ruby_creatures(host), cc_id_value(id), creature);
    }
}

VALUE cc_creature_remove(VALUE host, cc_id id)
{
    cc_store *store = cc_store_of(host);
    if (!store) return cc_map_delete(ruby_creatures(host), cc_id_value(id));
    return cc_id_fits(id) ? cc_store_remove(store, id.number) : Qnil;
}

void cc_creatures_clear(VALUE host)
{
    cc_store *store = cc_store_of(host);
    if (store) {
        cc_store_remove_all(store);
    } else {
        cc_send(ruby_creatures(host), "clear");
    }
}

VALUE cc_creature_count(VALUE host)
{
    const cc_store *store = cc_store_of(host);
    return store ? LONG2FIX((long)store->creatures.count) : cc_send(ruby_creatures(host), "size");
}

VALUE cc_creature_ids(VALUE host)
{
    const cc_store *store = cc_store_of(host);
    if (store) return cc_store_ids(&store->creatures);
    return cc_list_copy(cc_send(ruby_creatures(host), "keys"));
}

VALUE cc_creatures(VALUE host)
{
    const cc_store *store = cc_store_of(host);
    return store ? cc_store_creatures(store) : cc_send(ruby_creatures(host), "values");
}

bool cc_roster_add(VALUE host, cc_id id)
{
    cc_store *store = store_for_adding(host, id);
    if (store) return cc_store_enter(store, id.number);

    VALUE roster = ruby_roster(host);
    if (cc_list_includes(roster, cc_id_value(id))) return false;
    cc_list_push(roster, cc_id_value(id));
    return true;
}

long cc_roster_size(VALUE host)
{
    const cc_store *store = cc_store_of(host);
    return store ? (long)store->roster.count : NUM2LONG(cc_send(ruby_roster(host), "size"));
}

void cc_roster_clear(VALUE host)
{
    rb_check_frozen(host);
    bool remember = cc_rules.registry >= CC_STEP_B;

    cc_store *store = cc_store_of(host);
    if (store) {
        cc_store_leave_room(store, remember);
        return;
    }
    if (remember) rb_ivar_set(host, CC_PREVIOUS_VARIABLE, ruby_roster(host));
    rb_ivar_set(host, CC_ROSTER_VARIABLE, rb_ary_new());
}

void cc_previous_roster_clear(VALUE host)
{
    cc_store *store = cc_store_of(host);
    if (store) {
        cc_index_clear(&store->previous);
    } else if (RTEST(rb_ivar_defined(host, CC_PREVIOUS_VARIABLE))) {
        rb_ivar_set(host, CC_PREVIOUS_VARIABLE, rb_ary_new());
    }
}

VALUE cc_roster_ids(VALUE host)
{
    const cc_store *store = cc_store_of(host);
    return store ? cc_store_ids(&store->roster) : cc_list_copy(ruby_roster(host));
}

VALUE cc_previous_roster_ids(VALUE host)
{
    const cc_store *store = cc_store_of(host);
    if (store) return cc_store_ids(&store->previous);
    return cc_list_copy(rb_attr_get(host, CC_PREVIOUS_VARIABLE));
}

void cc_init_storage(void)
{
    rb_undef_alloc_func(rb_define_class_under(cc_native, "Store", rb_cObject));
    cc_init_handover();
}
