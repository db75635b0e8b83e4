#include "flags/flag_tables.h"

#include "support/collections.h"
#include "support/numbers.h"

cc_flag_tables cc_tables;

/* :not_prone and the like, for each of cc_tables.filter_symbols. */
static VALUE negations[CC_MOST_NAMES];

static bool add_new_name(cc_name_table *table, VALUE name)
{
    if (!cc_is_string(name) || !cc_is_ascii(name)) return false;

    int expected = table->count;
    return cc_name_add(table, cc_bytes(name), cc_length(name)) == expected;
}

static bool compile_list(cc_name_table *table, VALUE names)
{
    *table = (cc_name_table){0};
    if (!cc_is_array(names) || !RB_OBJ_FROZEN(names)) return false;

    for (long at = 0; at < RARRAY_LEN(names); at++) {
        if (!add_new_name(table, RARRAY_AREF(names, at))) return false;
    }
    return true;
}

/* The Symbols are kept, which pins them, so their addresses can be keys. */
static void index_symbol(VALUE symbol, uintptr_t meaning)
{
    if (!cc_index_add(&cc_tables.filters_by_symbol, (int64_t)symbol, meaning)) rb_memerror();
}

/* A name with a capital is one status to an older has_status?, and another to a newer one. */
static bool compile_filters(VALUE names)
{
    cc_index_clear(&cc_tables.filters_by_symbol);
    if (!compile_list(&cc_tables.filters, names)) return false;

    for (int name = 0; name < cc_tables.filters.count; name++) {
        if (cc_has_upper_case(RARRAY_AREF(names, name))) return false;
    }
    for (int name = 0; name < cc_tables.filters.count; name++) {
        const char *text = cc_tables.filters.names[name];
        cc_tables.filter_symbols[name] = ID2SYM(rb_intern(text));
        negations[name] = ID2SYM(rb_intern_str(rb_sprintf("not_%s", text)));

        /* Lich takes any name that starts so for a negation. */
        if (strncmp(text, "not_", strlen("not_")) != 0)
            index_symbol(cc_tables.filter_symbols[name], 2 * (uintptr_t)name);
        index_symbol(negations[name], 2 * (uintptr_t)name + 1);
    }
    return true;
}

static int add_row(VALUE attribute, VALUE meaning, VALUE duration)
{
    int row = cc_tables.attributes.count;
    if (!add_new_name(&cc_tables.attributes, attribute)) return ST_STOP;

    cc_tables.rows[row] = (cc_tag_row){meaning, duration};
    if (RB_SYMBOL_P(meaning)) cc_tables.flag_rows |= CC_BIT(row);
    if (!NIL_P(duration)) cc_tables.timed_rows |= CC_BIT(row);
    return ST_CONTINUE;
}

static int add_status_row(VALUE attribute, VALUE status, VALUE durations)
{
    if (!add_new_name(&cc_tables.statuses, status) || cc_has_upper_case(status)) return ST_STOP;

    VALUE duration = rb_hash_lookup(durations, status);
    bool usable = NIL_P(duration) || cc_is_small_integer(duration);
    return usable ? add_row(attribute, status, duration) : ST_STOP;
}

static int add_classification_row(VALUE attribute, VALUE key, VALUE unused)
{
    for (int row = 0; row < cc_tables.attributes.count; row++) {
        if (cc_tables.rows[row].meaning == key) return ST_STOP;
    }
    return RB_SYMBOL_P(key) ? add_row(attribute, key, Qnil) : ST_STOP;
}

static bool is_fixed_table(VALUE table)
{
    return cc_is_ordinary_hash(table) && RB_OBJ_FROZEN(table);
}

static bool compile_tags(VALUE statuses, VALUE classifications, VALUE durations)
{
    cc_tables.attributes = cc_tables.statuses = (cc_name_table){0};
    cc_tables.flag_rows = cc_tables.timed_rows = 0;
    rb_hash_foreach(statuses, add_status_row, durations);
    rb_hash_foreach(classifications, add_classification_row, Qnil);

    int stunned = cc_name_find(&cc_tables.statuses, (cc_text) "stunned", strlen("stunned"));
    cc_tables.stunned_row = stunned == CC_NO_NAME ? 0 : CC_BIT(stunned);
    return (size_t)cc_tables.attributes.count == RHASH_SIZE(statuses) + RHASH_SIZE(classifications);
}

/* KNOWN_FLAG_NAMES, CRTR_STATUS_FLAGS, CRTR_CLASSIFICATION_FLAGS and STATUS_DURATIONS */
static VALUE native_compile_flags(VALUE native, VALUE names, VALUE statuses, VALUE classifications,
                                  VALUE durations)
{
    bool fixed =
        is_fixed_table(statuses) && is_fixed_table(classifications) && is_fixed_table(durations);

    /* No call into Ruby from here on, so no thread sees half a table. */
    cc_tables.generation++;
    cc_tables.known_flag_names = names;
    cc_tables.status_flags = statuses;
    cc_tables.classification_flags = classifications;
    cc_tables.status_durations = durations;
    cc_tables.filters_compiled = compile_filters(names);
    cc_tables.tags_compiled = fixed && compile_tags(statuses, classifications, durations);
    return Qnil;
}

/* DR_BALANCE_VALUES and ALL_CRTR_FLAGS */
static VALUE native_compile_conditions(VALUE native, VALUE levels, VALUE all_flags)
{
    VALUE names = is_fixed_table(all_flags) ? rb_obj_freeze(cc_send(all_flags, "keys")) : Qnil;
    cc_tables.all_flags = all_flags;
    cc_tables.all_flags_compiled = compile_list(&cc_tables.all_flag_names, names);
    cc_tables.balance_values = levels;
    cc_tables.balances_compiled = compile_list(&cc_tables.balances, levels);
    return Qnil;
}

void cc_init_flag_tables(void)
{
    cc_keep(&cc_tables.known_flag_names, Qnil);
    cc_keep(&cc_tables.status_flags, Qnil);
    cc_keep(&cc_tables.classification_flags, Qnil);
    cc_keep(&cc_tables.status_durations, Qnil);
    cc_keep(&cc_tables.all_flags, Qnil);
    cc_keep(&cc_tables.balance_values, Qnil);
    for (int at = 0; at < CC_MOST_NAMES; at++) {
        cc_keep(&cc_tables.filter_symbols[at], Qnil);
        cc_keep(&negations[at], Qnil);
        cc_keep(&cc_tables.rows[at].meaning, Qnil);
    }
    rb_define_singleton_method(cc_native, "compile_flags", native_compile_flags, 4);
    rb_define_singleton_method(cc_native, "compile_conditions", native_compile_conditions, 2);
}
