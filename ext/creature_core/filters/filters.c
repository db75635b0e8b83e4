#include "filters/filters.h"

#include "filters/targeting.h"
#include "flags/flag_tables.h"
#include "flags/glance.h"
#include "flags/statuses.h"
#include "registry/roster.h"
#include "support/new_array.h"

/* The creatures still in the running. The collector sees them: they are in an ALLOCV buffer. */
typedef struct {
    VALUE *creatures;
    long count;
    uint64_t calls_before_timers; /* cc_ruby_calls as the last filter began, or zero */
    cc_memo memo;
} selection;

typedef struct {
    bool negated;
    int name;       /* its number in cc_tables.filters, or CC_NO_NAME to go by `key` */
    VALUE key;      /* its name as a String, or nil until that is needed */
    VALUE spelling; /* what it was given as, whose encoding `key` takes; or Qfalse */
} filter;

static VALUE key_of(filter *wanted)
{
    if (!NIL_P(wanted->key)) return wanted->key;

    wanted->key = rb_utf8_str_new_cstr(cc_tables.filters.names[wanted->name]);
    if (wanted->spelling) rb_enc_copy(wanted->key, wanted->spelling);
    return wanted->key;
}

/* The second half of flag_active?, for a name that is in the table. */
CC_APART static VALUE ask_crtr_flag(VALUE creature, filter *wanted, cc_memo *memo)
{
    const cc_receiver *it = cc_receiver_for(creature, memo);
    return cc_may_inline(it, CRTR_FLAG) ? cc_crtr_flag(it, cc_tables.filter_symbols[wanted->name])
                                        : cc_send1(creature, "crtr_flag?", key_of(wanted));
}

/* Calls whichever of the methods involved are Ruby's, and inlines the others. */
CC_APART static VALUE ask_flag_active(VALUE creature, filter *wanted, bool timers_checked,
                                      cc_memo *memo)
{
    const cc_receiver *it = cc_receiver_for(creature, memo);
    int name = wanted->name;
    if (name == CC_NO_NAME || !cc_may_inline(it, FLAG_ACTIVE)) {
        return cc_send1(creature, "flag_active?", key_of(wanted));
    }
    VALUE listed = Qfalse;
    if (cc_may_inline(it, HAS_STATUS)) {
        if (!timers_checked) cc_expire_statuses(it);
        listed = cc_boolean(cc_lists_status(creature, cc_tables.filters.names[name],
                                            cc_tables.filters.lengths[name]));
    } else {
        listed = cc_send1(creature, "has_status?", key_of(wanted));
    }
    return RTEST(listed) ? listed : ask_crtr_flag(creature, wanted, memo);
}

static CC_INSIDE VALUE flag_active(VALUE creature, filter *wanted, bool timers_checked,
                                   cc_memo *memo)
{
    int name = wanted->name;
    cc_glance look;
    if (RB_UNLIKELY(name == CC_NO_NAME || !cc_glance_at(creature, &look) ||
                    !cc_may_inline(look.info, FLAG_ACTIVE) ||
                    !cc_glance_at_current_statuses(&look, timers_checked))) {
        return ask_flag_active(creature, wanted, timers_checked, memo);
    }
    if (cc_glance_has_status(&look, cc_tables.filters.names[name], cc_tables.filters.lengths[name]))
        return Qtrue;
    if (!cc_glance_at_flags(&look)) return ask_crtr_flag(creature, wanted, memo);

    /* The glance is over, so a Hash's default may run now. */
    return cc_as_flag(cc_fetch(&look.flags, cc_tables.filter_symbols[name]));
}

VALUE cc_flag_active(VALUE creature, int name, cc_memo *memo)
{
    return flag_active(creature, &(filter){false, name, Qnil, Qfalse}, false, memo);
}

static VALUE host_known_flag(VALUE host, VALUE key)
{
    return cc_boolean(cc_list_includes(cc_tables.known_flag_names, cc_send(key, "to_s")));
}

static size_t after_negation(VALUE name)
{
    size_t after = cc_match_exactly(cc_bytes(name), 0, cc_length(name), "not_");
    return after == CC_NO_MATCH ? 0 : after;
}

CC_APART static bool read_filter_by_name(VALUE host, VALUE argument, filter *result)
{
    VALUE name = cc_inlines(host, KNOWN_FLAG) ? cc_plain_name(argument) : Qfalse;
    if (name && cc_tables.filters_compiled) {
        size_t start = after_negation(name);
        int number =
            cc_name_find(&cc_tables.filters, cc_bytes(name) + start, cc_length(name) - start);
        *result = (filter){start > 0, number, Qnil, name};
        return number != CC_NO_NAME;
    }
    name = rb_str_to_str(cc_send(argument, "to_s"));
    cc_span key = {after_negation(name), cc_length(name)};
    *result = (filter){key.start > 0, CC_NO_NAME, cc_slice(name, key), name};
    return RTEST(cc_send1(host, "known_flag?", result->key));
}

/* False for a name that the host does not know. */
static inline bool read_filter(VALUE host, VALUE argument, filter *result)
{
    const cc_entry *known = cc_inlines(host, KNOWN_FLAG)
                                ? cc_index_find(&cc_tables.filters_by_symbol, (int64_t)argument)
                                : NULL;
    if (!known) return read_filter_by_name(host, argument, result);

    *result = (filter){known->value % 2 == 1, (int)(known->value / 2), Qnil, argument};
    return true;
}

/* Lich compares with the negation, so an answer that is neither true nor false passes. */
static inline bool passes(VALUE active, const filter *wanted)
{
    return active != cc_boolean(wanted->negated);
}

/* False for a name that the host does not know, which matches nothing and ends the search. */
static bool narrow(VALUE host, selection *chosen, VALUE argument)
{
    filter wanted;
    long kept = 0;
    bool known = read_filter(host, argument, &wanted);
    uint64_t calls = cc_ruby_calls;
    VALUE *creatures = chosen->creatures;
    for (long at = 0, count = known ? chosen->count : 0; at < count; at++) {
        VALUE creature = creatures[at];
        bool timers_checked = cc_no_call_since(chosen->calls_before_timers);
        if (passes(flag_active(creature, &wanted, timers_checked, &chosen->memo), &wanted))
            creatures[kept++] = creature;
    }
    chosen->count = kept;
    chosen->calls_before_timers = calls;
    return known;
}

static VALUE to_array(const selection *chosen)
{
    return cc_new_array(chosen->count, chosen->creatures);
}

static VALUE finish(VALUE host, selection *chosen, int filter_count, const VALUE *filters)
{
    if (!cc_inlines(host, APPLY_FILTERS)) {
        VALUE candidates = to_array(chosen);
        return cc_send2(host, "apply_filters", candidates,
                        rb_ary_new_from_values(filter_count, filters));
    }
    for (int at = 0; at < filter_count; at++) {
        if (!narrow(host, chosen, filters[at])) break;
    }
    return to_array(chosen);
}

/* Works on a copy of the room, so callbacks and other threads may change the registry freely. */
static VALUE search_room(VALUE host, bool targets_only, int filter_count, const VALUE *filters)
{
    cc_roster_source source = cc_roster_source_of(host, true);
    VALUE buffer = 0;
    selection chosen = {.creatures = ALLOCV_N(VALUE, buffer, source.most + 1)};
    chosen.count = cc_copy_roster(&source, chosen.creatures);

    if (targets_only)
        chosen.count = cc_keep_targets(host, chosen.creatures, chosen.count, &chosen.memo);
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
    if (cc_inlines(host, TARGETS)) return search_room(host, true, filter_count, filters);
    return cc_call(host, rb_intern("targets"), filter_count, filters);
}

VALUE cc_in_room(VALUE host, int filter_count, const VALUE *filters)
{
    if (cc_inlines(host, IN_ROOM)) return search_room(host, false, filter_count, filters);
    return cc_call(host, rb_intern("in_room"), filter_count, filters);
}

/* `described` is [key, negated]. It is a Ruby object because a lazy `select` keeps its block. */
static VALUE passes_in_block(RB_BLOCK_CALL_FUNC_ARGLIST(creature, described))
{
    filter wanted = {RTEST(rb_ary_entry(described, 1)), CC_NO_NAME, rb_ary_entry(described, 0),
                     Qfalse};
    return cc_boolean(passes(flag_active(creature, &wanted, false, &(cc_memo){0}), &wanted));
}

/* For a collection that is no Array, and so has its own idea of `select`. */
static VALUE select_from(VALUE host, VALUE collection, VALUE filters)
{
    for (long at = 0; at < RARRAY_LEN(filters); at++) {
        filter wanted;
        if (!read_filter(host, RARRAY_AREF(filters, at), &wanted)) return rb_ary_new();

        VALUE described = rb_assoc_new(key_of(&wanted), cc_boolean(wanted.negated));
        collection = rb_funcall_with_block(collection, rb_intern("select"), 0, NULL,
                                           rb_proc_new(passes_in_block, described));
    }
    return collection;
}

static VALUE host_apply_filters(VALUE host, VALUE list, VALUE filters)
{
    if (!cc_is_array(filters)) filters = cc_list_copy(filters);
    if (RARRAY_LEN(filters) == 0) return list;
    if (!cc_is_array(list)) return select_from(host, list, filters);

    VALUE buffer = 0;
    selection chosen = {.creatures = ALLOCV_N(VALUE, buffer, RARRAY_LEN(list) + 1)};
    chosen.count = RARRAY_LEN(list);
    MEMCPY(chosen.creatures, RARRAY_CONST_PTR(list), VALUE, chosen.count);
    for (long at = 0; at < RARRAY_LEN(filters); at++) {
        if (!narrow(host, &chosen, RARRAY_AREF(filters, at))) break;
    }

    VALUE result = to_array(&chosen);
    ALLOCV_END(buffer);
    return result;
}

/* The roster lookup of a method that is otherwise Lich's. */
static VALUE native_roster_creatures(VALUE native, VALUE host)
{
    return cc_roster_creatures(host, true);
}

void cc_init_filters(void)
{
    rb_define_singleton_method(cc_native, "roster_creatures", native_roster_creatures, 1);

    VALUE methods = cc_method_set("HostMethods");
    rb_define_method(methods, "targets", host_targets, -1);
    rb_define_method(methods, "in_room", host_in_room, -1);
    rb_define_private_method(methods, "apply_filters", host_apply_filters, 2);
    rb_define_private_method(methods, "known_flag?", host_known_flag, 1);
}
