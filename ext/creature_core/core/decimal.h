/* Whole numbers in decimal. */
#ifndef CC_DECIMAL_H
#define CC_DECIMAL_H

#include <stdint.h>

#include "text.h"

/* Reads the eight bytes at `text` into `number` at once. Returns false unless all are digits. */
static inline bool cc_parse_eight_digits(cc_text text, int64_t *number)
{
    const uint64_t each_byte = UINT64_C(0x0101010101010101);
    uint64_t digits =
        (cc_four_bytes(text) | (uint64_t)cc_four_bytes(text + 4) << 32) ^ ('0' * each_byte);
    if ((digits | (digits + 6 * each_byte)) & (0xF0 * each_byte)) return false;

    uint64_t pairs = (digits * 10 + (digits >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    uint64_t fours = (pairs * 100 + (pairs >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *number = (uint32_t)(fours * 10000 + (fours >> 32));
    return true;
}

/*
 * Reads `span` of `text` into `number`, if it is an optional minus and up to 18 digits, which
 * always fit. Returns false for anything else.
 */
static inline bool cc_parse_decimal(cc_text text, cc_span span, int64_t *number)
{
    bool negative = span.start < span.end && text[span.start] == '-';
    if (negative) span.start++;
    if (cc_span_length(span) == 0 || cc_span_length(span) > 18) return false;

    /* The games' ids have eight or nine digits. */
    int64_t magnitude = 0;
    if (cc_span_length(span) >= 8) {
        if (!cc_parse_eight_digits(text + span.start, &magnitude)) return false;
        span.start += 8;
    }
    for (size_t at = span.start; at < span.end; at++) {
        if (!cc_is_digit(text[at])) return false;
        magnitude = magnitude * 10 + (text[at] - '0');
    }
    *number = negative ? -magnitude : magnitude;
    return true;
}

/* Whether `span` of `text` is one or more digits, with or without a sign, however many they are. */
static inline bool cc_is_signed_digits(cc_text text, cc_span span)
{
    if (span.start < span.end && (text[span.start] == '-' || text[span.start] == '+')) span.start++;

    size_t at = span.start;
    while (at < span.end && cc_is_digit(text[at])) at++;
    return at > span.start && at == span.end;
}

#endif
