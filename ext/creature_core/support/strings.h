/* Reading and making Strings. Nothing here calls Ruby unless it says so. */
#ifndef CC_STRINGS_H
#define CC_STRINGS_H

#include <ruby/encoding.h>

#include "core/text.h"
#include "support/ruby_calls.h"

#define cc_is_string(value) cc_is_exactly(value, rb_cString)

/* Returns the very object that `text` is as a frozen literal in Lich's source. */
static inline VALUE cc_literal(const char *text)
{
    return rb_enc_interned_str_cstr(text, rb_utf8_encoding());
}

/*
 * Returns the bytes of `string`. Like any String pointer, it is good only until the next call into
 * Ruby.
 */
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

/* The slow half of cc_is_ascii. */
bool cc_scan_for_ascii(VALUE string);

/* Whether `string` is all ASCII. Never true of UTF-16 and the like. */
static inline bool cc_is_ascii(VALUE string)
{
    return RB_LIKELY(RB_ENC_CODERANGE(string) == RUBY_ENC_CODERANGE_7BIT) ||
           cc_scan_for_ascii(string);
}

/* Whether `value` is an exact String that Ruby has already found to be all ASCII. */
static inline bool cc_is_known_ascii(VALUE value)
{
    return cc_is_string(value) && RB_LIKELY(RB_ENC_CODERANGE(value) == RUBY_ENC_CODERANGE_7BIT);
}

/* Whether `string` has just the `length` `bytes`, whatever its encoding. */
static inline bool cc_has_bytes(VALUE string, const char *bytes, size_t length)
{
    return cc_length(string) == length && cc_same_bytes(cc_bytes(string), (cc_text)bytes, length);
}

/* Whether `string` is equal to the `length` ASCII bytes at `name`. */
static inline bool cc_spells(VALUE string, const char *name, size_t length)
{
    return cc_has_bytes(string, name, length) && cc_is_ascii(string);
}

/* Returns the ASCII String that `value` spells, if it is an exact String or a Symbol; or Qfalse. */
static inline VALUE cc_plain_name(VALUE value)
{
    if (!cc_is_string(value)) {
        if (!RB_SYMBOL_P(value)) return Qfalse;
        value = rb_sym2str(value);
    }
    return cc_is_ascii(value) ? value : Qfalse;
}

/* Whether `ascii_string` has a capital letter. */
static inline bool cc_has_upper_case(VALUE ascii_string)
{
    cc_text text = cc_bytes(ascii_string);
    size_t at = cc_length(ascii_string);
    while (at > 0 && !cc_is_upper(text[at - 1])) at--;
    return at > 0;
}

/* The slow half of cc_mark_non_ascii. */
VALUE cc_marked_copy(VALUE string);

/*
 * Returns `string` itself if it is ASCII, and otherwise a copy with a mark (core/text.h) for each
 * other byte. Raises as a Regexp would if its encoding is unusable.
 */
static inline VALUE cc_mark_non_ascii(VALUE string)
{
    return cc_is_ascii(string) ? string : cc_marked_copy(string);
}

/*
 * Whether `string` is blank and not ASCII. Calls Ruby, so that bad bytes raise what they do in
 * Lich.
 */
static inline bool cc_is_foreign_blank(VALUE string)
{
    return !cc_is_ascii(string) && RTEST(cc_send(cc_send(string, "strip"), "empty?"));
}

/* Returns `span` of `string` as a new String, in the same encoding. */
VALUE cc_slice(VALUE string, cc_span span);

/* Returns all of `string` but `span` as a new String, in the same encoding. */
VALUE cc_cut_out(VALUE string, cc_span span);

/* Returns `text`&.strip, or nil if that is empty. May call Ruby. */
VALUE cc_stripped_or_nil(VALUE text);

#endif
