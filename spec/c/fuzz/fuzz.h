/* What the libFuzzer targets share. They take any bytes at all, which is more than marked text. */
#ifndef CC_FUZZ_H
#define CC_FUZZ_H

#ifdef NDEBUG
#error "the invariants are assertions"
#endif

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

#include "text.h"

int LLVMFuzzerTestOneInput(const uint8_t *text, size_t length);

static inline bool is_within(cc_span inner, cc_span outer)
{
    return outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end;
}

static inline bool is_same(cc_span one, cc_span other)
{
    return one.start == other.start && one.end == other.end;
}

static inline bool is_stripped(cc_text text, cc_span span)
{
    return is_same(cc_strip(text, span), span);
}

static inline bool has_byte(cc_text text, cc_span span, int byte)
{
    return memchr(text + span.start, byte, cc_span_length(span)) != NULL;
}

/* A copy for the caller to free. */
static inline unsigned char *in_other_case(cc_text text, size_t length)
{
    unsigned char *copy = malloc(length > 0 ? length : 1);
    assert(copy);
    for (size_t at = 0; at < length; at++) {
        copy[at] = (unsigned char)(cc_is_letter(text[at]) ? text[at] ^ ('a' - 'A') : text[at]);
    }
    return copy;
}

#endif
