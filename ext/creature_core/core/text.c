#include "text.h"

bool cc_span_contains_any_case(cc_text text, cc_span span, const char *phrase)
{
    for (size_t at = span.start; at < span.end; at++) {
        if (cc_match_any_case(text, at, span.end, phrase) != CC_NO_MATCH) return true;
    }
    return false;
}

static bool is_padding(unsigned char byte)
{
    return byte == '\0' || (cc_is_space(byte) && byte != CC_MARK_SPACE);
}

cc_span cc_strip(cc_text text, cc_span span)
{
    while (span.start < span.end && is_padding(text[span.start])) span.start++;
    while (span.start < span.end && is_padding(text[span.end - 1])) span.end--;
    return span;
}
