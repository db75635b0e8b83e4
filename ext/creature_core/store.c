#include "store.h"

#include <stdlib.h>

/* Gaps hold zero, which is Qfalse, so they need no care here. */
static void visit_index(cc_index *index, VALUE (*visit)(VALUE))
{
    for (uint32_t at = 0; at < index->used; at++) {
        index->entries[at].value = visit((VALUE)index->entries[at].value);
    }
}

static void visit_references(cc_store *store, VALUE (*visit)(VALUE))
{
    store->self = visit(store->self);
    store->host = visit(store->host);
    visit_index(&store->creatures, visit);
    visit_index(&store->roster, visit);
    for (uint32_t at = 0; at < store->stamp_count; at++) {
        store->stamps[at].time = visit(store->stamps[at].time);
    }
}

static VALUE mark(VALUE value)
{
    rb_gc_mark_movable(value);
    return value;
}

static void store_mark(void *store)
{
    visit_references(store, mark);
}

static void store_compact(void *store)
{
    visit_references(store, rb_gc_location);
}

static void drop_stamps(cc_store *store)
{
    free(store->stamps);
    store->stamps = NULL;
    store->stamp_count = 0;
}

void cc_store_release(cc_store *store)
{
    cc_index_free(&store->creatures);
    cc_index_free(&store->roster);
    cc_index_free(&store->previous);
    drop_stamps(store);
}

static void store_free(void *store)
{
    cc_store_release(store);
    ruby_xfree(store);
}

static size_t store_memsize(const void *data)
{
    const cc_store *store = data;
    return sizeof *store + cc_index_bytes(&store->creatures) + cc_index_bytes(&store->roster) +
           cc_index_bytes(&store->previous) + store->stamp_count * sizeof(cc_stamp);
}

static const rb_data_type_t STORE_TYPE = {
    .wrap_struct_name = "creature_core/store",
    .function = {.dmark = store_mark,
                 .dfree = store_free,
                 .dsize = store_memsize,
                 .dcompact = store_compact},
    .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED,
};

cc_store *cc_store_new(VALUE host)
{
    VALUE klass = rb_const_get_at(cc_native, rb_intern("Store"));
    cc_store *store = NULL;
    VALUE self = TypedData_Make_Struct(klass, cc_store, &STORE_TYPE, store);
    store->self = self;
    RB_OBJ_WRITE(self, &store->host, host);

    /* Without an @, the variable is invisible to Ruby. It keeps the store alive with its host. */
    rb_ivar_set(host, rb_intern("creature_core_store"), self);
    RB_GC_GUARD(self);
    return store;
}

cc_store *cc_store_attached(VALUE host)
{
    VALUE self = rb_attr_get(host, rb_intern("creature_core_store"));
    return NIL_P(self) ? NULL : rb_check_typeddata(self, &STORE_TYPE);
}

static cc_entry *add(cc_index *index, int64_t id, VALUE value)
{
    cc_entry *entry = cc_index_add(index, id, value);
    if (!entry) rb_memerror();
    return entry;
}

static void update_roster(cc_store *store, int64_t id, VALUE creature)
{
    cc_entry *place = cc_index_find(&store->roster, id);
    if (place) place->value = creature;
}

void cc_store_put(cc_store *store, int64_t id, VALUE creature)
{
    cc_entry *entry = cc_index_find(&store->creatures, id);
    if (!entry) entry = add(&store->creatures, id, creature);

    entry->value = creature;
    update_roster(store, id, creature);
    RB_OBJ_WRITTEN(store->self, Qundef, creature);
}

VALUE cc_store_remove(cc_store *store, int64_t id)
{
    cc_entry *entry = cc_index_find(&store->creatures, id);
    if (!entry) return Qnil;

    VALUE creature = (VALUE)entry->value;
    cc_index_remove(&store->creatures, entry);
    update_roster(store, id, Qnil);
    return creature;
}

void cc_store_remove_all(cc_store *store)
{
    cc_index_free(&store->creatures);
    drop_stamps(store);
    for (uint32_t at = 0; at < store->roster.used; at++) store->roster.entries[at].value = Qnil;
}

bool cc_store_enter(cc_store *store, int64_t id)
{
    if (cc_index_find(&store->roster, id)) return false;

    /* No write barrier: the store already refers to this creature. */
    add(&store->roster, id, cc_store_get(store, id));
    return true;
}

void cc_store_leave_room(cc_store *store, bool remember)
{
    if (remember) {
        cc_index spare = store->previous;
        store->previous = store->roster;
        store->roster = spare;
    }
    cc_index_clear(&store->roster);
}

void cc_store_note_stamp(cc_store *store, uint32_t position, cc_stamp stamp)
{
    if (store->stamp_count != store->creatures.capacity) {
        drop_stamps(store);
        if (store->creatures.capacity == 0) return;

        store->stamps = calloc(store->creatures.capacity, sizeof(cc_stamp));
        if (store->stamps) store->stamp_count = store->creatures.capacity;
    }
    if (position >= store->stamp_count) return;

    store->stamps[position] = stamp;
    RB_OBJ_WRITTEN(store->self, Qundef, stamp.time);
}

/* Making the Array in one go saves a write barrier and a capacity check for each element. */
static VALUE collect(const cc_index *index, bool ids)
{
    VALUE buffer = 0;
    VALUE *items = ALLOCV_N(VALUE, buffer, (size_t)index->count + 1);
    long count = 0;
    for (uint32_t at = 0; at < index->used; at++) {
        int64_t id = index->entries[at].id;
        if (id != CC_GAP) items[count++] = ids ? LL2NUM(id) : (VALUE)index->entries[at].value;
    }
    VALUE list = rb_ary_new_from_values(count, items);
    if (buffer) ALLOCV_END(buffer);
    return list;
}

VALUE cc_store_ids(const cc_index *index)
{
    return collect(index, true);
}

VALUE cc_store_creatures(const cc_store *store)
{
    return collect(&store->creatures, false);
}
