/* Lists that the C numbers and that Ruby knows by name, so that neither depends on their order. */
#ifndef CC_SYMBOLS_H
#define CC_SYMBOLS_H

#include "support/ruby_calls.h"

/*
 * Defines `constant` under Native as a frozen Array of Symbols, for the `count` `names`. It keeps
 * that Array in the static variable at `place` too.
 */
void cc_define_symbols(VALUE *place, const char *constant, const char *const *names, int count);

/* Returns where `symbol` is in that Array. Otherwise raises, saying that it is no known `kind`. */
int cc_number_of(VALUE symbols, VALUE symbol, const char *kind);

/* The same for each of the Array `chosen`. Returns a bit for each number. */
unsigned cc_bits_of(VALUE symbols, VALUE chosen, const char *kind);

#endif
