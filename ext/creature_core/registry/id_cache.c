#include "registry/id_cache.h"

static VALUE cache_class;

cc_id cc_id_exactly(VALUE id)
{
    bool fits =
        RB_FIXNUM_P(id) || (RB_TYPE_P(id, T_BIGNUM) && rb_absint_numwords(id, 63, NULL) == 1);
    return fits ? (cc_id){NUM2LL(id), Qundef} : (cc_id){0, id};
}

/* Gaps hold zero, which is Qfalse, so they need no care here. */
static void visit_index(cc_index *index, VALUE (*visit)(VALUE))
{
    for (uint32_t at = 0; at < index->used; at++) {
        index->entries[at].value = visit((VALUE)index->entries[at].value);
    }
}

static void visit_references(cc_id_cache *cache, VALUE (*visit)(VALUE))
{
    cache->self = visit(cache->self);
    cache->host = visit(cache->host);
    cache->instances = visit(cache->instances);
    cache->roster = visit(cache->roster);
    visit_index(&cache->creatures, visit);
    visit_index(&cache->room, visit);
}

static VALUE mark(VALUE value)
{
    rb_gc_mark_movable(value);
    return value;
}

static void cache_mark(void *cache)
{
    visit_references(cache, mark);
}

static void cache_compact(void *cache)
{
    visit_references(cache, rb_gc_location);
}

void cc_cache_release(cc_id_cache *cache)
{
    cache->filled = false;
    cc_index_free(&cache->creatures);
    cc_index_free(&cache->room);
}

static void cache_free(void *cache)
{
    cc_cache_release(cache);
    ruby_xfree(cache);
}

static size_t cache_memsize(const void *data)
{
    const cc_id_cache *cache = data;
    return sizeof *cache + cc_index_bytes(&cache->creatures) + cc_index_bytes(&cache->room);
}

static const rb_data_type_t CACHE_TYPE = {
    .wrap_struct_name = "creature_core/id_cache",
    .function = {.dmark = cache_mark,
                 .dfree = cache_free,
                 .dsize = cache_memsize,
                 .dcompact = cache_compact},
    .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED,
};

cc_id_cache *cc_cache_new(VALUE host)
{
    cc_id_cache *cache = NULL;
    VALUE self = TypedData_Make_Struct(cache_class, cc_id_cache, &CACHE_TYPE, cache);
    cache->self = self;
    RB_OBJ_WRITE(self, &cache->host, host);

    /* Without an @, the variable is invisible to Ruby. It keeps the cache alive with its host. */
    rb_ivar_set(host, rb_intern("creature_core_cache"), self);
    RB_GC_GUARD(self);
    return cache;
}

cc_id_cache *cc_cache_attached(VALUE host)
{
    VALUE self = rb_attr_get(host, rb_intern("creature_core_cache"));
    return NIL_P(self) ? NULL : rb_check_typeddata(self, &CACHE_TYPE);
}

static cc_entry *add(cc_index *index, int64_t id, VALUE value)
{
    cc_entry *entry = cc_index_add(index, id, value);
    if (!entry) rb_memerror();
    return entry;
}

static void update_room(cc_id_cache *cache, int64_t id, VALUE creature)
{
    cc_entry *place = cc_index_find(&cache->room, id);
    if (place) place->value = creature;
}

void cc_cache_put(cc_id_cache *cache, int64_t id, VALUE creature)
{
    cc_entry *entry = cc_index_find(&cache->creatures, id);
    if (!entry) entry = add(&cache->creatures, id, creature);

    entry->value = creature;
    update_room(cache, id, creature);
    RB_OBJ_WRITTEN(cache->self, Qundef, creature);
}

void cc_cache_remove(cc_id_cache *cache, int64_t id)
{
    cc_entry *entry = cc_index_find(&cache->creatures, id);
    if (entry) cc_index_remove(&cache->creatures, entry);
    update_room(cache, id, Qnil);
}

VALUE cc_cache_enter(cc_id_cache *cache, int64_t id)
{
    /* No write barrier: the cache already refers to this creature. */
    return (VALUE)add(&cache->room, id, cc_cache_get(cache, id))->value;
}

void cc_cache_start_room(cc_id_cache *cache, VALUE empty_roster)
{
    cc_index_clear(&cache->room);
    RB_OBJ_WRITE(cache->self, &cache->roster, empty_roster);
}

static int index_creature(VALUE key, VALUE creature, VALUE cache)
{
    cc_id id = cc_id_exactly(key);
    if (cc_id_fits(id)) cc_cache_put(cc_context(cache), id.number, creature);
    return ST_CONTINUE;
}

/* An id that does not fit, or is on the roster twice, leaves the sizes in disagreement. */
void cc_cache_fill(cc_id_cache *cache, VALUE instances, VALUE roster)
{
    cc_cache_release(cache);
    RB_OBJ_WRITE(cache->self, &cache->instances, instances);
    RB_OBJ_WRITE(cache->self, &cache->roster, roster);
    if (!cc_is_hash(instances) || !cc_is_array(roster)) return;

    rb_hash_foreach(instances, index_creature, (VALUE)cache);
    for (long at = 0; at < RARRAY_LEN(roster); at++) {
        cc_id id = cc_id_exactly(RARRAY_AREF(roster, at));
        if (cc_id_fits(id) && !cc_index_find(&cache->room, id.number))
            cc_cache_enter(cache, id.number);
    }
    cache->filled = cc_cache_agrees(cache);
    if (!cache->filled) cc_cache_release(cache);
}

void cc_init_id_cache(void)
{
    cc_keep(&cache_class, cc_native_class("IdCache"));
}
