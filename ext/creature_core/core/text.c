#include "text.h"

/* Every ASCII sequence that a non-ASCII letter folds to in Unicode. */
static const char *const FOLDS[] = {"s", "k", "ss", "st", "ff", "fi", "fl", "ffi", "ffl"};
enum { FOLD_COUNT = sizeof FOLDS / sizeof *FOLDS };

unsigned char cc_mark_for_letter(const unsigned char *folded, size_t length)
{
    for (int fold = 0; fold < FOLD_COUNT; fold++) {
        if (cc_span_is(folded, (cc_span){0, length}, FOLDS[fold])) {
            return (unsigned char)(CC_MARK_FIRST_FOLD + fold);
        }
    }
    return CC_MARK_WORD;
}

size_t cc_match_folding(cc_text text, size_t at, size_t end, const char *word)
{
    while (*word) {
        if (at >= end) return CC_NO_MATCH;

        unsigned char byte = text[at++];
        int fold = byte - CC_MARK_FIRST_FOLD;
        if (fold >= 0 && fold < FOLD_COUNT) {
            size_t length = strlen(FOLDS[fold]);
            if (strncmp(word, FOLDS[fold], length) != 0) return CC_NO_MATCH;
            word += length;
            while (at < end && text[at] == CC_MARK_FOLD_TAIL) at++;
        } else if (cc_lower(byte) != (unsigned char)*word++) {
            return CC_NO_MATCH;
        }
    }
    return at;
}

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
