/*
 * Strings, Arrays and Hashes. An instance of exactly the core class is handled directly, with no
 * call into Ruby; whatever else a script put in its place gets the method call that Lich makes.
 */
#ifndef CC_VALUES_H
#define CC_VALUES_H

#include <ruby/encoding.h>

#include "core/text.h"
#include "creature_core.h"

static inline bool cc_is_exactly(VALUE value, enum ruby_value_type type, VALUE klass)
{
    return RB_LIKELY(!RB_SPECIAL_CONST_P(value) && RBASIC_CLASS(value) == klass &&
                     RB_BUILTIN_TYPE(value) == type);
}

#define cc_is_string(value) cc_is_exactly(value, RUBY_T_STRING, rb_cString)
#define cc_is_array(value) cc_is_exactly(value, RUBY_T_ARRAY, rb_cArray)
#define cc_is_hash(value) cc_is_exactly(value, RUBY_T_HASH, rb_cHash)

/* Like any String pointer, good only until the next call into Ruby. */
static inline cc_text cc_bytes(VALUE string)
{
    return (cc_text)RSTRING_PTR(string);
}

static inline size_t cc_length(VALUE string)
{
    return (size_t)RSTRING_LEN(string);
}

static inline cc_span cc_whole(VALUE string)
{
    return (cc_span){0, cc_length(string)};
}

bool cc_scan_for_ascii(VALUE string);

/* Never true of UTF-16 and the like. */
static inline bool cc_is_ascii(VALUE string)
{
    return RB_LIKELY(RB_ENC_CODERANGE(string) == RUBY_ENC_CODERANGE_7BIT) ||
           cc_scan_for_ascii(string);
}

/* The ASCII String that an exact String or a Symbol spells, or Qfalse. */
static inline VALUE cc_plain_name(VALUE value)
{
    if (!cc_is_string(value)) {
        if (!RB_SYMBOL_P(value)) return Qfalse;
        value = rb_sym2str(value);
    }
    return cc_is_ascii(value) ? value : Qfalse;
}

bool cc_has_upper_case(VALUE ascii_string);

VALUE cc_mark_foreign_letters(VALUE string);

/* `string` as legible text (core/text.h). Raises as a Regexp would if its encoding is unusable. */
static inline VALUE cc_legible(VALUE string)
{
    return cc_is_ascii(string) ? string : cc_mark_foreign_letters(string);
}

/* Whether non-ASCII text is blank. Ruby is asked, so that bad bytes raise what they do in Lich. */
static inline bool cc_is_foreign_blank(VALUE string)
{
    return !cc_is_ascii(string) && RTEST(cc_send(cc_send(string, "strip"), "empty?"));
}

/* New Strings in the encoding of `string`: the span, and everything but the span. */
VALUE cc_slice(VALUE string, cc_span span);
VALUE cc_cut_out(VALUE string, cc_span span);

bool cc_list_includes(VALUE list, VALUE item);
void cc_list_push(VALUE list, VALUE item);
void cc_list_delete(VALUE list, VALUE item);

/* A new Array that no other code holds, from anything that has to_a. */
VALUE cc_list_copy(VALUE list);

static inline VALUE cc_map_get(VALUE map, VALUE key)
{
    return cc_is_hash(map) ? rb_hash_aref(map, key) : cc_send1(map, "[]", key);
}

void cc_map_set(VALUE map, VALUE key, VALUE value);
VALUE cc_map_delete(VALUE map, VALUE key);

/* Whether looking a String up in `map` finds just what iterating over it does. May call Ruby. */
bool cc_is_ordinary_hash(VALUE map);

void cc_init_values(void);

#endif
