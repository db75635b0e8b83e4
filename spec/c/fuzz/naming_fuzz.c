#include "decimal.h"
#include "fuzz.h"
#include "naming.h"

static bool fits_a_noun(unsigned char byte)
{
    return cc_is_letter(byte) || byte == '-' || byte == '\'';
}

static void check_noun(cc_text text, size_t length)
{
    cc_span noun = cc_find_noun(text, length);
    assert(is_within(noun, (cc_span){0, length}));
    assert(noun.start == 0 || !fits_a_noun(text[noun.start - 1]));
    for (size_t at = noun.start; at < length; at++)
        assert(fits_a_noun(text[at]) == (at < noun.end));
}

static void check_case_is_ignored(cc_text text, size_t length)
{
    unsigned char *flipped = in_other_case(text, length);
    assert(cc_names_a_decoy(text, length) == cc_names_a_decoy(flipped, length));
    assert(cc_names_a_limb(text, length) == cc_names_a_limb(flipped, length));
    assert(cc_names_nothing(text, length) == cc_names_nothing(flipped, length));
    assert(cc_names_a_kraken_tentacle(text, length) == cc_names_a_kraken_tentacle(flipped, length));
    free(flipped);
}

static void check_each_line_counts(cc_text text, size_t length)
{
    bool limb = false;
    bool decoy = false;
    for (size_t start = 0, at = 0; at <= length; at++) {
        if (at < length && text[at] != '\n') continue;

        limb |= cc_names_a_limb(text + start, at - start);
        decoy |= cc_names_a_decoy(text + start, at - start);
        start = at + 1;
    }
    assert(cc_names_a_limb(text, length) == limb);
    assert(decoy || !cc_names_a_decoy(text, length));
}

static void check_decimal(cc_text text, size_t length)
{
    int64_t number = 0;
    if (!cc_parse_decimal(text, (cc_span){0, length}, &number)) return;

    char digits[20] = {0};
    assert(length < sizeof digits);
    memcpy(digits, text, length);
    char *end = NULL;
    assert(strtoll(digits, &end, 10) == number && end == digits + length);
}

static void check_simple_name(cc_text text, size_t length)
{
    unsigned char *plain = in_other_case(text, length); /* only for a buffer of that very size */
    cc_span words = cc_simplify_name(text, length, plain);
    assert(is_within(words, (cc_span){0, length}));
    assert(is_within(cc_find_listed_noun(plain, words), words));
    for (size_t at = words.start; at < words.end; at++) {
        assert(!cc_is_upper(plain[at]));
        if (plain[at] != ' ') continue;

        assert(at > words.start && plain[at - 1] != ' ');
        bool has_more = cc_find_byte(plain, at + 1, words.end, ' ') < words.end;
        assert(cc_has_phrase(plain, words, plain + at + 1, words.end - at - 1) == has_more);
    }
    free(plain);
}

int LLVMFuzzerTestOneInput(const uint8_t *text, size_t length)
{
    check_noun(text, length);
    check_case_is_ignored(text, length);
    check_each_line_counts(text, length);
    check_decimal(text, length);
    check_simple_name(text, length);
    return 0;
}
