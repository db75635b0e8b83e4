#include "filters/matcher.h"

#include "core/filter_mask.h"
#include "filters/facts.h"
#include "filters/filters.h"
#include "filters/targeting.h"
#include "flags/flag_tables.h"
#include "registry/roster.h"
#include "support/new_array.h"

enum { TARGETABLE = -2, MUCKLED = -3, TESTED = -4 };

/* Each distinct filter in a query is one fact, numbered in the order given. */
typedef struct {
    VALUE host;
    VALUE facts;     /* a frozen Array, with a flag's name or else a test's argument for each */
    VALUE condition; /* the query's block, or nil */
    cc_filter_mask filter;
    unsigned generation;               /* of cc_tables, when `meanings` was filled in */
    int meanings[CC_MOST_NAMES];       /* a filter's number, CC_NO_NAME, or one of those above */
    cc_fact_test tests[CC_MOST_NAMES]; /* NULL for a flag */
} matcher;

static void matcher_mark(void *data)
{
    const matcher *query = data;
    rb_gc_mark_movable(query->host);
    rb_gc_mark_movable(query->facts);
    rb_gc_mark_movable(query->condition);
}

static void matcher_compact(void *data)
{
    matcher *query = data;
    query->host = rb_gc_location(query->host);
    query->facts = rb_gc_location(query->facts);
    query->condition = rb_gc_location(query->condition);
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
    if (!cc_tables.filters_compiled) return CC_NO_NAME;
    return cc_number_in(&cc_tables.filters, rb_sym2str(name));
}

static void look_up_meanings(matcher *query)
{
    for (long fact = 0; fact < RARRAY_LEN(query->facts); fact++) {
        query->meanings[fact] =
            query->tests[fact] ? TESTED : meaning_of(RARRAY_AREF(query->facts, fact));
    }
    query->generation = cc_tables.generation;
}

static cc_terms read_terms(VALUE pair)
{
    Check_Type(pair, T_ARRAY);
    cc_mask present = NUM2ULL(rb_ary_entry(pair, 0));
    return (cc_terms){present, NUM2ULL(rb_ary_entry(pair, 1))};
}

/* Replaces each [kind, argument] among `facts` by its argument, and notes its test. */
static void find_tests(matcher *query, VALUE facts)
{
    for (long at = 0; at < RARRAY_LEN(facts); at++) {
        VALUE fact = RARRAY_AREF(facts, at);
        if (RB_SYMBOL_P(fact)) continue;

        Check_Type(fact, T_ARRAY);
        query->tests[at] = cc_test_for(rb_ary_entry(fact, 0));
        rb_ary_store(facts, at, rb_ary_entry(fact, 1));
    }
}

/* Matcher.compile(host, facts, [present, absent], [present, absent] or nil) { one more test } */
static VALUE matcher_compile(VALUE klass, VALUE host, VALUE facts, VALUE all, VALUE any)
{
    facts = cc_list_copy(facts);
    if (RARRAY_LEN(facts) > CC_MOST_NAMES) {
        rb_raise(rb_eArgError,
                 "a query takes at most %d different filters, and a list such as "
                 "id: [1, 2] counts as one",
                 CC_MOST_NAMES);
    }
    cc_filter_mask filter = {read_terms(all), NIL_P(any) ? (cc_terms){0} : read_terms(any),
                             !NIL_P(any)};
    matcher *query = NULL;
    VALUE self = TypedData_Make_Struct(klass, matcher, &MATCHER_TYPE, query);
    find_tests(query, facts);
    RB_OBJ_WRITE(self, &query->host, host);
    RB_OBJ_WRITE(self, &query->facts, rb_obj_freeze(facts));
    RB_OBJ_WRITE(self, &query->condition, rb_block_given_p() ? rb_block_proc() : Qnil);
    query->filter = filter;
    look_up_meanings(query);
    return self;
}

/* One use of a matcher. */
typedef struct {
    matcher *query;
    VALUE targets; /* the set that a `targets` in Ruby gave, once it has been asked */
    cc_memo memo;
} search;

static bool is_targetable(search *job, VALUE creature)
{
    VALUE host = job->query->host;
    if (cc_inlines(host, TARGETS) && cc_inlines(host, APPLY_FILTERS)) {
        return cc_keep_targets(host, &creature, 1, &job->memo) > 0;
    }
    if (!job->targets) job->targets = cc_identity_set_of(cc_list_copy(cc_send(host, "targets")));
    return RTEST(rb_hash_lookup(job->targets, creature));
}

static bool holds(search *job, long fact, VALUE creature)
{
    matcher *query = job->query;
    if (query->generation != cc_tables.generation) look_up_meanings(query);

    switch (query->meanings[fact]) {
    case TESTED:
        return query->tests[fact](cc_receiver_for(creature, &job->memo),
                                  RARRAY_AREF(query->facts, fact));
    case TARGETABLE:
        return is_targetable(job, creature);
    case MUCKLED:
        return cc_is_muckled(creature, &job->memo);
    case CC_NO_NAME:
        return RTEST(cc_send1(creature, "flag_active?", RARRAY_AREF(query->facts, fact)));
    default:
        return RTEST(cc_flag_active(creature, query->meanings[fact], &job->memo));
    }
}

static bool accepts(search *job, VALUE creature)
{
    const matcher *query = job->query;
    cc_mask facts = 0;
    for (long fact = 0; fact < RARRAY_LEN(query->facts); fact++) {
        bool held = holds(job, fact, creature);
        if (cc_filter_rejects(&query->filter, CC_BIT(fact), held)) return false;
        if (held) facts |= CC_BIT(fact);
    }
    if (!cc_filter_accepts(&query->filter, facts)) return false;
    if (NIL_P(query->condition)) return true;

    job->memo = (cc_memo){0}; /* a script's block may take any time */
    return RTEST(cc_send1(query->condition, "call", creature));
}

static search start(VALUE self)
{
    return (search){.query = rb_check_typeddata(self, &MATCHER_TYPE)};
}

typedef enum { FIRST, COUNT, ALL } answer_kind;

/* Narrows a copy in place: a match never lands beyond the position already read. */
static VALUE answer(search *job, VALUE *creatures, long count, answer_kind kind)
{
    long kept = 0;
    for (long at = 0; at < count; at++) {
        if (!RTEST(creatures[at]) || !accepts(job, creatures[at])) continue;
        if (kind == FIRST) return creatures[at];
        creatures[kept++] = creatures[at];
    }
    if (kind == FIRST) return Qnil;
    return kind == COUNT ? LONG2NUM(kept) : cc_new_array(kept, creatures);
}

static VALUE answer_among(search *job, VALUE list, answer_kind kind)
{
    list = cc_list_copy(list);
    VALUE buffer = 0;
    VALUE *creatures = ALLOCV_N(VALUE, buffer, RARRAY_LEN(list) + 1);
    MEMCPY(creatures, RARRAY_CONST_PTR(list), VALUE, RARRAY_LEN(list));
    VALUE result = answer(job, creatures, RARRAY_LEN(list), kind);
    RB_GC_GUARD(list);
    if (buffer) ALLOCV_END(buffer);
    return result;
}

static VALUE answer_in_room(VALUE self, answer_kind kind)
{
    search job = start(self);
    VALUE host = job.query->host;
    if (!cc_inlines(host, IN_ROOM) || !cc_inlines(host, APPLY_FILTERS)) {
        return answer_among(&job, cc_in_room(host, 0, NULL), kind);
    }
    cc_roster_source source = cc_roster_source_of(host, true);
    VALUE buffer = 0;
    VALUE *creatures = ALLOCV_N(VALUE, buffer, source.most + 1);
    VALUE result = answer(&job, creatures, cc_copy_roster(&source, creatures), kind);
    if (buffer) ALLOCV_END(buffer);
    return result;
}

static VALUE matcher_first(VALUE self)
{
    return answer_in_room(self, FIRST);
}

static VALUE matcher_count(VALUE self)
{
    return answer_in_room(self, COUNT);
}

static VALUE matcher_to_a(VALUE self)
{
    return answer_in_room(self, ALL);
}

static VALUE matcher_select(VALUE self, VALUE creatures)
{
    search job = start(self);
    return answer_among(&job, creatures, ALL);
}

static VALUE matcher_match(VALUE self, VALUE creature)
{
    search job = start(self);
    return cc_boolean(accepts(&job, creature));
}

void cc_init_matcher(void)
{
    VALUE klass = cc_native_class("Matcher");
    rb_define_singleton_method(klass, "compile", matcher_compile, 4);
    rb_define_method(klass, "first", matcher_first, 0);
    rb_define_method(klass, "count", matcher_count, 0);
    rb_define_method(klass, "to_a", matcher_to_a, 0);
    rb_define_method(klass, "select", matcher_select, 1);
    rb_define_method(klass, "match?", matcher_match, 1);
}
