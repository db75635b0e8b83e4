#include "filters.h"

#include "registry.h"
#include "statuses.h"
#include "storage.h"
#include "targeting.h"
#include "vocabulary.h"

/* The creatures still in the running. The collector sees them: they are in an ALLOCV buffer. */
typedef struct {
    VALUE *creatures;
    long count;
    bool timers_checked;
    cc_once once;
} selection;

typedef struct {
    bool negated;
    int name;  /* its number in the vocabulary, or CC_NO_NAME to go by `key` */
    VALUE key; /* its name as a String */
} filter;

static inline VALUE flag_active(const cc_subject *it, int name, bool timers_checked)
{
    static const cc_mask INLINED =
        CC_ROLE(FLAG_ACTIVE) | CC_ROLE(HAS_STATUS) | CC_ROLE(EXPIRE_STATUSES) | CC_ROLE(CRTR_FLAG);
    const cc_name_table *names = &cc_vocabulary.filters;

    if (RB_UNLIKELY((it->stock & INLINED) != INLINED)) {
        return cc_send1(it->creature, "flag_active?", rb_utf8_str_new_cstr(names->names[name]));
    }
    if (!timers_checked) cc_expire_statuses(it);
    if (cc_lists_status(it->creature, names->names[name], names->lengths[name])) return Qtrue;
    return cc_crtr_flag(it, cc_vocabulary.filter_symbols[name]);
}

VALUE cc_flag_active(VALUE creature, int name, cc_once *once)
{
    return flag_active(cc_subject_of(creature, once), name, false);
}

static VALUE host_known_flag(VALUE host, VALUE key)
{
    return cc_boolean(cc_list_includes(cc_constant("KNOWN_FLAG_NAMES"), cc_send(key, "to_s")));
}

static size_t after_negation(VALUE name)
{
    size_t after = cc_match_exactly(cc_bytes(name), 0, cc_length(name), "not_");
    return after == CC_NO_MATCH ? 0 : after;
}

/* False for a name that the host does not know. */
static bool read_filter(VALUE host, VALUE argument, filter *result)
{
    VALUE name = cc_is_stock(host, KNOWN_FLAG) ? cc_plain_name(argument) : Qfalse;
    if (name && cc_vocabulary.filters_compiled) {
        size_t start = after_negation(name);
        int number =
            cc_name_find(&cc_vocabulary.filters, cc_bytes(name) + start, cc_length(name) - start);
        *result = (filter){start > 0, number, Qnil};
        return number != CC_NO_NAME;
    }
    name = rb_str_to_str(cc_send(argument, "to_s"));
    cc_span key = {after_negation(name), cc_length(name)};
    *result = (filter){key.start > 0, CC_NO_NAME, cc_slice(name, key)};
    return RTEST(cc_send1(host, "known_flag?", result->key));
}

static bool passes(VALUE creature, const filter *wanted, selection *chosen)
{
    VALUE active = wanted->name == CC_NO_NAME ? cc_send1(creature, "flag_active?", wanted->key)
                                              : flag_active(cc_subject_of(creature, &chosen->once),
                                                            wanted->name, chosen->timers_checked);
    /* Lich compares with the negation, so an answer that is neither true nor false passes. */
    return active != cc_boolean(wanted->negated);
}

static void narrow(VALUE host, selection *chosen, VALUE argument)
{
    filter wanted;
    long kept = 0;
    if (read_filter(host, argument, &wanted)) {
        for (long at = 0; at < chosen->count; at++) {
            VALUE creature = chosen->creatures[at];
            if (passes(creature, &wanted, chosen)) chosen->creatures[kept++] = creature;
        }
    }
    chosen->count = kept;
    chosen->timers_checked = true;
}

static void keep_targets(selection *chosen)
{
    long kept = 0;
    for (long at = 0; at < chosen->count; at++) {
        VALUE creature = chosen->creatures[at];
        if (cc_is_target(creature, &chosen->once)) chosen->creatures[kept++] = creature;
    }
    chosen->count = kept;
}

static VALUE to_array(const selection *chosen)
{
    return rb_ary_new_from_values(chosen->count, chosen->creatures);
}

static void choose_from_list(selection *chosen, VALUE list)
{
    for (long at = 0; at < RARRAY_LEN(list); at++) {
        chosen->creatures[chosen->count++] = RARRAY_AREF(list, at);
    }
}

static void choose_from_roster(selection *chosen, const cc_index *roster)
{
    for (uint32_t at = 0; at < roster->used; at++) {
        VALUE creature = (VALUE)roster->entries[at].value;
        if (RTEST(creature)) chosen->creatures[chosen->count++] = creature;
    }
}

static VALUE look_up_each(VALUE host, VALUE ids)
{
    VALUE creatures = rb_ary_new_capa(RARRAY_LEN(ids));
    for (long at = 0; at < RARRAY_LEN(ids); at++) {
        VALUE creature = cc_lookup(host, RARRAY_AREF(ids, at));
        if (RTEST(creature)) rb_ary_push(creatures, creature);
    }
    return creatures;
}

static VALUE finish(VALUE host, selection *chosen, int filter_count, const VALUE *filters)
{
    if (!cc_is_stock(host, APPLY_FILTERS)) {
        VALUE candidates = to_array(chosen);
        return cc_send2(host, "apply_filters", candidates,
                        rb_ary_new_from_values(filter_count, filters));
    }
    for (int at = 0; at < filter_count; at++) narrow(host, chosen, filters[at]);
    return to_array(chosen);
}

/* Works on a copy of the room, so callbacks and other threads may change the registry freely. */
static VALUE search_room(VALUE host, bool targets_only, int filter_count, const VALUE *filters)
{
    const cc_store *store = cc_is_stock(host, LOOKUP) ? cc_store_of(host) : NULL;
    VALUE list = store ? Qnil : look_up_each(host, cc_roster_ids(host));

    VALUE buffer = 0;
    long most = store ? (long)store->roster.used : RARRAY_LEN(list);
    selection chosen = {.creatures = ALLOCV_N(VALUE, buffer, most + 1)};
    if (store) {
        choose_from_roster(&chosen, &store->roster);
    } else {
        choose_from_list(&chosen, list);
    }

    if (targets_only) keep_targets(&chosen);
    VALUE result = finish(host, &chosen, filter_count, filters);
    if (buffer) ALLOCV_END(buffer);
    return result;
}

static VALUE host_targets(int argc, const VALUE *argv, VALUE host)
{
    return search_room(host, true, argc, argv);
}

static VALUE host_in_room(int argc, const VALUE *argv, VALUE host)
{
    return search_room(host, false, argc, argv);
}

VALUE cc_targets(VALUE host, int filter_count, const VALUE *filters)
{
    if (cc_is_stock(host, TARGETS)) return search_room(host, true, filter_count, filters);
    return rb_funcallv(host, rb_intern("targets"), filter_count, filters);
}

VALUE cc_in_room(VALUE host, int filter_count, const VALUE *filters)
{
    if (cc_is_stock(host, IN_ROOM)) return search_room(host, false, filter_count, filters);
    return rb_funcallv(host, rb_intern("in_room"), filter_count, filters);
}

static VALUE host_apply_filters(VALUE host, VALUE candidates, VALUE filters)
{
    filters = cc_list_copy(filters);
    if (RARRAY_LEN(filters) == 0) return candidates;

    VALUE list = cc_list_copy(candidates);
    VALUE buffer = 0;
    selection chosen = {.creatures = ALLOCV_N(VALUE, buffer, RARRAY_LEN(list) + 1)};
    choose_from_list(&chosen, list);
    for (long at = 0; at < RARRAY_LEN(filters); at++)
        narrow(host, &chosen, RARRAY_AREF(filters, at));

    VALUE result = to_array(&chosen);
    ALLOCV_END(buffer);
    return result;
}

void cc_init_filters(void)
{
    VALUE methods = cc_method_set("HostMethods");
    rb_define_method(methods, "targets", host_targets, -1);
    rb_define_method(methods, "in_room", host_in_room, -1);
    rb_define_private_method(methods, "apply_filters", host_apply_filters, 2);
    rb_define_private_method(methods, "known_flag?", host_known_flag, 1);
}
