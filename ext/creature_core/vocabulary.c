#include "vocabulary.h"

cc_vocabulary_tables cc_vocabulary;

static VALUE base;

VALUE cc_base_constant(ID name)
{
    if (NIL_P(base)) rb_raise(rb_eRuntimeError, "no creature module is loaded");
    return rb_const_get(base, name);
}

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

static bool compile_filters(VALUE names)
{
    if (!compile_list(&cc_vocabulary.filters, names)) return false;

    for (int name = 0; name < cc_vocabulary.filters.count; name++) {
        cc_vocabulary.filter_symbols[name] = ID2SYM(rb_intern(cc_vocabulary.filters.names[name]));
    }
    return true;
}

static bool add_row(VALUE attribute, VALUE meaning, VALUE duration)
{
    int row = cc_vocabulary.attributes.count;
    if (!add_new_name(&cc_vocabulary.attributes, attribute)) return false;

    cc_vocabulary.rows[row] = (cc_tag_row){meaning, duration};
    return true;
}

static int add_status_row(VALUE attribute, VALUE status, VALUE durations)
{
    if (!add_new_name(&cc_vocabulary.statuses, status) || cc_has_upper_case(status)) return ST_STOP;

    VALUE duration = rb_hash_lookup(durations, status);
    bool modest = RB_FIXNUM_P(duration) && labs(RB_FIX2LONG(duration)) < 1000000;
    return (NIL_P(duration) || modest) && add_row(attribute, status, duration) ? ST_CONTINUE
                                                                               : ST_STOP;
}

static int add_classification_row(VALUE attribute, VALUE key, VALUE unused)
{
    for (int row = 0; row < cc_vocabulary.attributes.count; row++) {
        if (cc_vocabulary.rows[row].meaning == key) return ST_STOP;
    }
    return RB_SYMBOL_P(key) && add_row(attribute, key, Qnil) ? ST_CONTINUE : ST_STOP;
}

static bool is_fixed_table(VALUE table)
{
    return cc_is_ordinary_hash(table) && RB_OBJ_FROZEN(table);
}

static bool compile_tags(VALUE statuses, VALUE classifications, VALUE durations)
{
    cc_vocabulary.attributes = cc_vocabulary.statuses = (cc_name_table){0};
    rb_hash_foreach(statuses, add_status_row, durations);
    rb_hash_foreach(classifications, add_classification_row, Qnil);
    return (size_t)cc_vocabulary.attributes.count ==
           RHASH_SIZE(statuses) + RHASH_SIZE(classifications);
}

/* A constant that a newer Lich has dropped is just one that cannot be compiled. */
static VALUE constant_or_nil(const char *name)
{
    ID id = rb_intern(name);
    return rb_const_defined(base, id) ? rb_const_get(base, id) : Qnil;
}

static VALUE native_compile_flags(VALUE native, VALUE creature_base)
{
    Check_Type(creature_base, T_MODULE);
    base = creature_base;

    VALUE names = constant_or_nil("KNOWN_FLAG_NAMES");
    VALUE statuses = constant_or_nil("CRTR_STATUS_FLAGS");
    VALUE classifications = constant_or_nil("CRTR_CLASSIFICATION_FLAGS");
    VALUE durations = constant_or_nil("STATUS_DURATIONS");
    bool fixed =
        is_fixed_table(statuses) && is_fixed_table(classifications) && is_fixed_table(durations);

    /* No call into Ruby from here on, so no thread sees half a table. */
    cc_vocabulary.generation++;
    cc_vocabulary.filters_compiled = compile_filters(names);
    cc_vocabulary.tags_compiled = fixed && compile_tags(statuses, classifications, durations);
    return Qnil;
}

static VALUE native_compile_balances(VALUE native, VALUE levels)
{
    cc_vocabulary.balances_compiled = compile_list(&cc_vocabulary.balances, levels);
    return Qnil;
}

void cc_init_vocabulary(void)
{
    cc_keep(&base, Qnil);
    for (int at = 0; at < CC_MOST_NAMES; at++) {
        cc_keep(&cc_vocabulary.filter_symbols[at], Qnil);
        cc_keep(&cc_vocabulary.rows[at].meaning, Qnil);
    }
    rb_define_singleton_method(cc_native, "compile_flags", native_compile_flags, 1);
    rb_define_singleton_method(cc_native, "compile_balances", native_compile_balances, 1);
}
