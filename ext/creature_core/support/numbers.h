/* Ruby's operators on numbers. Each calls Ruby for whatever the C cannot be sure of. */
#ifndef CC_NUMBERS_H
#define CC_NUMBERS_H

#include "support/ruby_calls.h"

/* Whether `value` is an Integer so small that a double holds a product of two exactly. */
static inline bool cc_is_small_integer(VALUE value)
{
    return RB_FIXNUM_P(value) && labs(RB_FIX2LONG(value)) < (1L << 20);
}

/* Whether `number` && `number` > 0. */
static inline bool cc_is_positive(VALUE number)
{
    if (RB_FIXNUM_P(number)) return RB_FIX2LONG(number) > 0;
    return RTEST(number) && RTEST(cc_send1(number, ">", INT2FIX(0)));
}

/* Sets `number` to `value`, if that is a Float or a small Integer. No call into Ruby. */
static inline bool cc_is_plain_number(VALUE value, double *number)
{
    if (!RB_FLOAT_TYPE_P(value) && !cc_is_small_integer(value)) return false;

    *number = RB_FIXNUM_P(value) ? (double)RB_FIX2LONG(value) : RFLOAT_VALUE(value);
    return true;
}

/* Returns `one` <= `other`. */
static inline VALUE cc_is_at_most(VALUE one, VALUE other)
{
    double left = 0;
    double right = 0;
    bool plain = cc_is_plain_number(one, &left) && cc_is_plain_number(other, &right);
    return plain ? cc_boolean(left <= right) : cc_send1(one, "<=", other);
}

/*
 * Returns `number`.round(1) as a Float, or Qundef unless it is from 0 to a million and well clear
 * of a tie. No call into Ruby.
 */
static inline VALUE cc_clear_tenths(double number)
{
    if (!(number >= 0 && number < 1e6)) return Qundef;

    double tenths = (double)(int32_t)(number * 10 + 0.5);
    double error = number * 10 - tenths;
    return error > -0.499 && error < 0.499 ? DBL2NUM(tenths / 10) : Qundef;
}

#endif
