#include "flags/classification.h"

#include "support/strings.h"

bool cc_is_tagged(const cc_receiver *it)
{
    VALUE flags = cc_get(it->creature, crtr_flags);
    if (cc_may_inline(it, TAGGED) && cc_is_hash(flags)) return cc_hash_size(flags) > 0;
    return RTEST(cc_send(it->creature, "crtr_flags?"));
}

static VALUE symbol_for(VALUE key)
{
    if (RB_SYMBOL_P(key)) return key;
    return cc_is_string(key) ? rb_str_intern(key) : cc_send(key, "to_sym");
}

static VALUE read_flag(const cc_receiver *it, VALUE key)
{
    bool inferred = cc_follows(CRTR_FLAG, remembered_hostility) && !cc_is_tagged(it);
    VALUE flags =
        inferred ? cc_get(it->creature, inferred_crtr_flags) : cc_get(it->creature, crtr_flags);
    VALUE symbol = symbol_for(key);
    VALUE value =
        RB_SYMBOL_P(symbol) ? cc_map_get_symbol(flags, symbol) : cc_map_get(flags, symbol);
    return cc_as_flag(value);
}

VALUE cc_ask_crtr_flag(const cc_receiver *it, VALUE key)
{
    return cc_may_inline(it, CRTR_FLAG) ? read_flag(it, key)
                                        : cc_send1(it->creature, "crtr_flag?", key);
}

static VALUE creature_crtr_flag(VALUE creature, VALUE key)
{
    return read_flag(cc_receiver_for(creature, NULL), key);
}

void cc_init_classification(void)
{
    rb_define_method(cc_method_set("CreatureMethods"), "crtr_flag?", creature_crtr_flag, 1);
}
