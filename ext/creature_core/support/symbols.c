#include "support/symbols.h"

void cc_define_symbols(VALUE *place, const char *constant, const char *const *names, int count)
{
    cc_keep(place, rb_ary_new_capa(count));
    for (int at = 0; at < count; at++) rb_ary_push(*place, cc_symbol(names[at]));
    rb_define_const(cc_native, constant, rb_obj_freeze(*place));
}

int cc_number_of(VALUE symbols, VALUE symbol, const char *kind)
{
    for (int at = 0; at < RARRAY_LEN(symbols); at++) {
        if (RARRAY_AREF(symbols, at) == symbol) return at;
    }
    rb_raise(rb_eArgError, "the C has no %s %+" PRIsVALUE, kind, symbol);
}

unsigned cc_bits_of(VALUE symbols, VALUE chosen, const char *kind)
{
    Check_Type(chosen, T_ARRAY);
    unsigned bits = 0;
    for (long at = 0; at < RARRAY_LEN(chosen); at++) {
        bits |= 1U << cc_number_of(symbols, RARRAY_AREF(chosen, at), kind);
    }
    return bits;
}
