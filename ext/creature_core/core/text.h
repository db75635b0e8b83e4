/*
 * Byte-level reading of game text, with the meanings that Ruby's String and Regexp give to
 * whitespace, word boundaries and case. Nothing here depends on the locale or the sign of char.
 *
 * Scanners know no encodings. They take "marked" text: a copy in which every byte that is not ASCII
 * has been replaced by one of the marks below. An accented letter in UTF-8 becomes two
 * CC_MARK_WORDs. Nothing moves, so a span of the marked text is also a span of the original.
 */
#ifndef CC_TEXT_H
#define CC_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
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
    static const bool SPACES[256] = {
        ['\t'] = true, ['\n'] = true, ['\v'] = true,         ['\f'] = true,
        ['\r'] = true, [' '] = true,  [CC_MARK_SPACE] = true};
    return SPACES[byte];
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

/* Whether a word in `text` that runs up to `at` stops there. The text stops at `end`. */
static inline bool cc_word_ends(cc_text text, size_t at, size_t end)
{
    return at >= end || !cc_is_word(text[at]);
}

/*
 * Returns the position of the first `byte` in `text` from `at` on, or `end` if none comes before
 * that.
 */
static inline size_t cc_find_byte(cc_text text, size_t at, size_t end, int byte)
{
    cc_text found = at < end ? memchr(text + at, byte, end - at) : NULL;
    return found ? (size_t)(found - text) : end;
}

/* Returns the position of the first whitespace in `text` from `at` on, or `end`. */
static inline size_t cc_find_space(cc_text text, size_t at, size_t end)
{
    while (at < end && !cc_is_space(text[at])) at++;
    return at;
}

/* Returns the four bytes at `text`, the first one lowest. Compilers make one load of it. */
static inline uint32_t cc_four_bytes(cc_text text)
{
    return text[0] | (uint32_t)text[1] << 8 | (uint32_t)text[2] << 16 | (uint32_t)text[3] << 24;
}

/* Whether the `length` bytes at `one` and `other` are equal. A name is too short for memcmp. */
static inline bool cc_same_bytes(cc_text one, cc_text other, size_t length)
{
    if (length < 4) {
        while (length > 0 && one[length - 1] == other[length - 1]) length--;
        return length == 0;
    }
    for (size_t at = 0; at + 4 < length; at += 4) {
        if (cc_four_bytes(one + at) != cc_four_bytes(other + at)) return false;
    }
    return cc_four_bytes(one + length - 4) == cc_four_bytes(other + length - 4);
}

/*
 * Each matcher looks at `text` from `at`, and no further than `end`. It returns the position after
 * what it matched, or CC_NO_MATCH. It accepts CC_NO_MATCH for `at` too, so a sequence of matchers
 * needs only one check, at its end.
 */

/* Matches one or more whitespace bytes. */
static inline size_t cc_match_spaces(cc_text text, size_t at, size_t end)
{
    size_t after = at;
    while (after < end && cc_is_space(text[after])) after++;
    return after > at ? after : CC_NO_MATCH;
}

/* Matches `word` as it is written. */
static inline size_t cc_match_exactly(cc_text text, size_t at, size_t end, const char *word)
{
    size_t length = strlen(word);
    bool matches = at <= end && end - at >= length && memcmp(text + at, word, length) == 0;
    return matches ? at + length : CC_NO_MATCH;
}

/* Matches `word`, which is given in lower case, in any case. */
static inline size_t cc_match_any_case(cc_text text, size_t at, size_t end, const char *word)
{
    for (; *word; word++, at++) {
        unsigned char wanted = (unsigned char)*word;
        if (at >= end || (text[at] != wanted && cc_lower(text[at]) != wanted)) return CC_NO_MATCH;
    }
    return at;
}

/* Whether `span` of `text` is `word`. */
static inline bool cc_span_is(cc_text text, cc_span span, const char *word)
{
    return cc_match_exactly(text, span.start, span.end, word) == span.end;
}

/* Whether `span` of `text` is `word`, which is given in lower case, in any case. */
static inline bool cc_span_is_any_case(cc_text text, cc_span span, const char *word)
{
    return cc_match_any_case(text, span.start, span.end, word) == span.end;
}

/* Whether `phrase`, which is given in lower case, is anywhere in `span` of `text`. */
bool cc_span_contains_any_case(cc_text text, cc_span span, const char *phrase);

/* Returns `span` of `text` without the whitespace and NULs at its ends, as String#strip would. */
cc_span cc_strip(cc_text text, cc_span span);

#endif
