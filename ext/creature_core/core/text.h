/*
 * Byte-level reading of game text, with the meanings that Ruby's String and Regexp give to
 * whitespace, word boundaries and case. Nothing here depends on the locale or the sign of char.
 *
 * Scanners take "marked" text: ASCII, plus the marks below in place of every other character.
 * A mark stands for one byte, so a span of marked text is also a span of the original.
 */
#ifndef CC_TEXT_H
#define CC_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum {
    CC_ASCII_END = 0x80,
    CC_MARK_SPACE = 0x80, /* Latin-1's no-break space, which \s matches but String#strip keeps */
    CC_MARK_OTHER,        /* part of a character that is no letter or digit */
    CC_MARK_WORD          /* part of a letter or digit */
};

/* What a matcher returns in place of a position when the text does not match. */
#define CC_NO_MATCH ((size_t)-1)

typedef const unsigned char *cc_text;

/* The half-open range of bytes [start, end). */
typedef struct {
    size_t start;
    size_t end;
} cc_span;

static inline size_t cc_span_length(cc_span span)
{
    return span.end - span.start;
}

static inline bool cc_is_space(unsigned char byte)
{
    return byte > ' ' ? byte == CC_MARK_SPACE : byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline bool cc_is_digit(unsigned char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool cc_is_upper(unsigned char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

static inline unsigned char cc_lower(unsigned char byte)
{
    return cc_is_upper(byte) ? (unsigned char)(byte + ('a' - 'A')) : byte;
}

static inline bool cc_is_letter(unsigned char byte)
{
    return (byte >= 'a' && byte <= 'z') || cc_is_upper(byte);
}

static inline bool cc_is_word(unsigned char byte)
{
    return cc_is_letter(byte) || cc_is_digit(byte) || byte == '_' || byte >= CC_MARK_WORD;
}

/* Whether a word that runs up to `at` stops there. */
static inline bool cc_word_ends(cc_text text, size_t at, size_t end)
{
    return at >= end || !cc_is_word(text[at]);
}

/* The position of the next such byte, or `end`. */
static inline size_t cc_find_byte(cc_text text, size_t at, size_t end, int byte)
{
    cc_text found = at < end ? memchr(text + at, byte, end - at) : NULL;
    return found ? (size_t)(found - text) : end;
}

/*
 * Matchers return the position after what they matched, or CC_NO_MATCH. They accept CC_NO_MATCH
 * as a position too, so a sequence of them needs one check at its end.
 */

/* One or more whitespace bytes. */
static inline size_t cc_match_spaces(cc_text text, size_t at, size_t end)
{
    size_t after = at;
    while (after < end && cc_is_space(text[after])) after++;
    return after > at ? after : CC_NO_MATCH;
}

static inline size_t cc_match_exactly(cc_text text, size_t at, size_t end, const char *word)
{
    size_t length = strlen(word);
    bool matches = at <= end && end - at >= length && memcmp(text + at, word, length) == 0;
    return matches ? at + length : CC_NO_MATCH;
}

/* `word`, which is in lower case, in any case. */
static inline size_t cc_match_any_case(cc_text text, size_t at, size_t end, const char *word)
{
    for (; *word; word++, at++) {
        if (at >= end || cc_lower(text[at]) != (unsigned char)*word) return CC_NO_MATCH;
    }
    return at;
}

static inline bool cc_span_is(cc_text text, cc_span span, const char *word)
{
    return cc_match_exactly(text, span.start, span.end, word) == span.end;
}

static inline bool cc_span_is_any_case(cc_text text, cc_span span, const char *word)
{
    return cc_match_any_case(text, span.start, span.end, word) == span.end;
}

/* Whether `phrase`, which is in lower case, is anywhere in the span. */
bool cc_span_contains_any_case(cc_text text, cc_span span, const char *phrase);

/* Drops whitespace and NULs from both ends, as String#strip does. */
cc_span cc_strip(cc_text text, cc_span span);

#endif
