/* Whole numbers in decimal. */
#ifndef CC_DECIMAL_H
#define CC_DECIMAL_H

#include <stdint.h>

#include "text.h"

/*
 * Reads `span` of `text` into `number`, if it is an optional minus and up to 18 digits, which
 * always fit. Returns false for anything else.
 */
static inline bool cc_parse_decimal(cc_text text, cc_span span, int64_t *number)
{
    bool negative = span.start < span.end && text[span.start] == '-';
    if (negative) span.start++;
    if (cc_span_length(span) == 0 || cc_span_length(span) > 18) return false;

    int64_t magnitude = 0;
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
