#include "support/self_test.h"

#include <limits.h>

#include "support/collections.h"
#include "support/ivars.h"
#include "support/new_array.h"
#include "support/strings.h"

/* Short Strings and Arrays lie inside their objects, and long ones outside. */
enum { SHORT = 3, LONG = 1000 };

static bool reads_numbers(void)
{
    VALUE large = rb_cstr_to_inum("4611686018427387904", 10, true);
    VALUE largest_small = LONG2FIX(RUBY_FIXNUM_MAX);
    return cc_send1(INT2FIX(-20), "+", INT2FIX(62)) == INT2FIX(42) &&
           !RB_FIXNUM_P(cc_send(largest_small, "succ")) && RB_TYPE_P(large, T_BIGNUM) &&
           NUM2LL(large) == INT64_C(1) << 62 && cc_send(Qnil, "nil?") == Qtrue &&
           cc_send(Qtrue, "!") == Qfalse;
}

static bool reads_string(long length)
{
    VALUE string = cc_send1(rb_utf8_str_new_cstr("x"), "*", LONG2FIX(length));
    return cc_is_string(string) && RSTRING_LEN(string) == length &&
           RSTRING_PTR(string) == rb_string_value_ptr(&string) &&
           cc_send(string, "ascii_only?") == Qtrue &&
           RB_ENC_CODERANGE(string) == RUBY_ENC_CODERANGE_7BIT &&
           RB_ENCODING_GET_INLINED(string) == rb_utf8_encindex();
}

static bool reads_array(long length)
{
    VALUE array = cc_send2(rb_cArray, "new", LONG2FIX(length), Qtrue);
    return cc_is_array(array) && RARRAY_LEN(array) == length &&
           RARRAY_AREF(array, length - 1) == Qtrue;
}

static bool reads_flags(void)
{
    VALUE hash = rb_hash_new();
    return cc_is_hash(hash) && !RB_OBJ_FROZEN_RAW(hash) && RB_OBJ_FROZEN_RAW(rb_obj_freeze(hash)) &&
           RB_FL_TEST(rb_singleton_class(cc_native), RUBY_FL_SINGLETON) &&
           !RB_FL_TEST(rb_cObject, RUBY_FL_SINGLETON) && RB_SYMBOL_P(cc_symbol("size"));
}

static bool reads_times(void)
{
    struct timespec instant = {.tv_sec = 2000000000, .tv_nsec = 7};
    VALUE time = rb_time_timespec_new(&instant, INT_MAX);
    struct timespec read = rb_time_timespec(time);
    return cc_send(time, "nsec") == INT2FIX(7) && read.tv_sec == instant.tv_sec &&
           read.tv_nsec == 7;
}

static const char *misread_kind(void)
{
    if (!reads_numbers()) return "numbers";
    if (!reads_flags()) return "object flags";
    if (!reads_string(SHORT) || !reads_string(LONG)) return "Strings";
    if (!reads_array(SHORT) || !reads_array(LONG)) return "Arrays";
    return reads_times() ? NULL : "Times";
}

/* Native.access_directly(wanted): whether that is now on for [variables, Hashes, Arrays]. */
static VALUE native_access_directly(VALUE native, VALUE wanted)
{
    VALUE ivars = cc_boolean(cc_read_ivars_directly(RTEST(wanted)));
    VALUE hashes = cc_boolean(cc_read_hashes_directly(RTEST(wanted)));
    return rb_ary_new_from_args(3, ivars, hashes,
                                cc_boolean(cc_fill_arrays_directly(RTEST(wanted))));
}

void cc_init_self_test(void)
{
    const char *kind = misread_kind();
    if (kind) rb_raise(rb_eLoadError, "this build of creature_core misreads this Ruby's %s", kind);

    rb_define_singleton_method(cc_native, "access_directly", native_access_directly, 1);
}
