#include "query.h"

#include "core/filter_mask.h"
#include "filters.h"
#include "storage.h"
#include "targeting.h"
#include "vocabulary.h"

enum { TARGETABLE = -2, MUCKLED = -3 };

/* Each distinct name in a query is one fact, numbered in the order given. */
typedef struct {
    VALUE host;
    VALUE names; /* frozen Array of Symbols */
    cc_filter_mask filter;
    unsigned generation;
    int meanings[CC_MOST_NAMES]; /* a filter's number, CC_NO_NAME, TARGETABLE or MUCKLED */
} matcher;

static void matcher_mark(void *data)
{
    const matcher *query = data;
    rb_gc_mark_movable(query->host);
    rb_gc_mark_movable(query->names);
}

static void matcher_compact(void *data)
{
    matcher *query = data;
    query->host = rb_gc_location(query->host);
    query->names = rb_gc_location(query->names);
}

static size_t matcher_memsize(const void *data)
{
    return sizeof(matcher);
}

static const rb_data_type_t MATCHER_TYPE = {
    .wrap_struct_name = "creature_core/matcher",
    .function = {.dmark = matcher_mark,
                 .dfree = RUBY_TYPED_DEFAULT_FREE, /* NOLINT(performance-no-int-to-ptr) */
                 .dsize = matcher_memsize,
                 .dcompact = matcher_compact},
    .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED,
};

static int meaning_of(VALUE name)
{
    if (name == cc_symbol("targetable")) return TARGETABLE;
    if (name == cc_symbol("muckled")) return MUCKLED;
    if (!cc_vocabulary.filters_compiled) return CC_NO_NAME;
    return cc_number_in(&cc_vocabulary.filters, rb_sym2str(name));
}

static void look_up_meanings(matcher *query)
{
    for (long fact = 0; fact < RARRAY_LEN(query->names); fact++) {
        query->meanings[fact] = meaning_of(RARRAY_AREF(query->names, fact));
    }
    query->generation = cc_vocabulary.generation;
}

static cc_terms read_terms(VALUE pair)
{
    Check_Type(pair, T_ARRAY);
    cc_mask present = NUM2ULL(rb_ary_entry(pair, 0));
    return (cc_terms){present, NUM2ULL(rb_ary_entry(pair, 1))};
}

/* Matcher.compile(host, names, [present, absent], [present, absent] or nil) */
static VALUE matcher_compile(VALUE klass, VALUE host, VALUE names, VALUE all, VALUE any)
{
    cc_filter_mask filter = {read_terms(all), NIL_P(any) ? (cc_terms){0} : read_terms(any),
                             !NIL_P(any)};

    names = rb_obj_freeze(cc_list_copy(names));
    if (RARRAY_LEN(names) > CC_MOST_NAMES) {
        rb_raise(rb_eArgError, "a query takes at most %d different filters", CC_MOST_NAMES);
    }
    for (long at = 0; at < RARRAY_LEN(names); at++) Check_Type(RARRAY_AREF(names, at), T_SYMBOL);

    matcher *query = NULL;
    VALUE self = TypedData_Make_Struct(klass, matcher, &MATCHER_TYPE, query);
    RB_OBJ_WRITE(self, &query->host, host);
    RB_OBJ_WRITE(self, &query->names, names);
    query->filter = filter;
    look_up_meanings(query);
    return self;
}

static bool is_targetable(VALUE host, VALUE creature, cc_once *once)
{
    if (cc_is_stock(host, TARGETS)) return cc_is_target(creature, once);
    return cc_list_includes(cc_send(host, "targets"), creature);
}

static bool holds(matcher *query, long fact, VALUE creature, cc_once *once)
{
    if (query->generation != cc_vocabulary.generation) look_up_meanings(query);

    switch (query->meanings[fact]) {
    case TARGETABLE:
        return is_targetable(query->host, creature, once);
    case MUCKLED:
        return cc_is_muckled(creature, once);
    case CC_NO_NAME:
        return RTEST(cc_send1(creature, "flag_active?", RARRAY_AREF(query->names, fact)));
    default:
        return RTEST(cc_flag_active(creature, query->meanings[fact], once));
    }
}

static bool accepts(matcher *query, VALUE creature, cc_once *once)
{
    cc_mask facts = 0;
    for (long fact = 0; fact < RARRAY_LEN(query->names); fact++) {
        if (holds(query, fact, creature, once)) facts |= CC_BIT(fact);
    }
    return cc_filter_accepts(&query->filter, facts);
}

/* Walks the room one match at a time. Reading the live roster saves allocating a copy. */
typedef struct {
    matcher *query;
    const cc_store *store; /* or NULL, to walk `list` */
    VALUE list;
    long position;
    cc_once once;
} cursor;

static cursor start(VALUE self, bool on_a_copy)
{
    matcher *query = rb_check_typeddata(self, &MATCHER_TYPE);
    bool stock =
        cc_all_stock(query->host, CC_ROLE(IN_ROOM) | CC_ROLE(LOOKUP) | CC_ROLE(APPLY_FILTERS));
    const cc_store *store = stock && !on_a_copy ? cc_store_of(query->host) : NULL;
    VALUE list = store ? Qnil : cc_in_room(query->host, 0, NULL);
    if (!store && (!stock || !cc_is_array(list))) list = cc_list_copy(list);
    return (cursor){.query = query, .store = store, .list = list};
}

static VALUE next_match(cursor *walk)
{
    while (walk->position <
           (walk->store ? (long)walk->store->roster.used : RARRAY_LEN(walk->list))) {
        long at = walk->position++;
        VALUE creature = walk->store ? (VALUE)walk->store->roster.entries[at].value
                                     : RARRAY_AREF(walk->list, at);
        if (RTEST(creature) && accepts(walk->query, creature, &walk->once)) return creature;
    }
    return Qnil;
}

static VALUE matcher_first(VALUE self)
{
    cursor walk = start(self, false);
    return next_match(&walk);
}

static VALUE matcher_count(VALUE self)
{
    long count = 0;
    for (cursor walk = start(self, false); !NIL_P(next_match(&walk));) count++;
    return LONG2NUM(count);
}

/* Narrows the copy in place: a match never lands beyond the position already read. */
static VALUE matcher_to_a(VALUE self)
{
    cursor walk = start(self, true);
    long kept = 0;
    for (VALUE match = next_match(&walk); !NIL_P(match); match = next_match(&walk)) {
        rb_ary_store(walk.list, kept++, match);
    }
    return rb_ary_resize(walk.list, kept);
}

static VALUE matcher_match(VALUE self, VALUE creature)
{
    return cc_boolean(accepts(rb_check_typeddata(self, &MATCHER_TYPE), creature, &(cc_once){0}));
}

void cc_init_query(void)
{
    VALUE klass = rb_define_class_under(cc_native, "Matcher", rb_cObject);
    rb_undef_alloc_func(klass);
    rb_define_singleton_method(klass, "compile", matcher_compile, 4);
    rb_define_method(klass, "first", matcher_first, 0);
    rb_define_method(klass, "count", matcher_count, 0);
    rb_define_method(klass, "to_a", matcher_to_a, 0);
    rb_define_method(klass, "match?", matcher_match, 1);
}
