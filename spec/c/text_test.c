#include "check.h"
#include "decimal.h"

static int count_bytes(bool (*rule)(unsigned char))
{
    int count = 0;
    for (int byte = 0; byte < 256; byte++) count += rule((unsigned char)byte);
    return count;
}

static void classifies_bytes_without_a_locale(void)
{
    CHECK(count_bytes(cc_is_digit) == 10);
    CHECK(count_bytes(cc_is_upper) == 26);
    CHECK(count_bytes(cc_is_letter) == 52);
    CHECK(count_bytes(cc_is_space) == 7);
    CHECK(cc_lower('Z') == 'z' && cc_lower('[') == '[' && cc_lower(0xC9) == 0xC9);
    CHECK(cc_is_word('_') && cc_is_word(CC_MARK_WORD) && !cc_is_word(CC_MARK_OTHER));
}

static void matches_only_inside_the_span(void)
{
    sample it = sample_of("At  melee");
    CHECK(cc_match_any_case(it.text, 0, it.length, "at") == 2);
    CHECK(cc_match_exactly(it.text, 0, it.length, "at") == CC_NO_MATCH);
    CHECK(cc_match_spaces(it.text, 2, it.length) == 4);
    CHECK(cc_match_spaces(it.text, 2, 3) == 3);
    CHECK(cc_match_spaces(it.text, 4, it.length) == CC_NO_MATCH);
    CHECK(cc_match_exactly(it.text, 4, it.length, "melee") == it.length);
    CHECK(cc_match_exactly(it.text, 4, it.length - 1, "melee") == CC_NO_MATCH);
    CHECK(cc_match_any_case(it.text, 4, it.length, "melees") == CC_NO_MATCH);
}

static void passes_a_failed_match_along(void)
{
    sample it = sample_of(" a");
    CHECK(cc_match_spaces(it.text, CC_NO_MATCH, it.length) == CC_NO_MATCH);
    CHECK(cc_match_exactly(it.text, CC_NO_MATCH, it.length, "a") == CC_NO_MATCH);
    CHECK(cc_match_any_case(it.text, CC_NO_MATCH, it.length, "a") == CC_NO_MATCH);
}

static void strips_as_ruby_does(void)
{
    const unsigned char padded[] = {'\0', '\t', 'a', ' ', 'b', '\r', '\n', '\0'};
    CHECK_SPAN(padded, cc_strip(padded, (cc_span){0, sizeof padded}), "a b");

    sample it = sample_of(" \x80 ");
    CHECK_SPAN(it.text, cc_strip(it.text, it.whole), "\x80");
    it = sample_of("  ");
    CHECK_SPAN(it.text, cc_strip(it.text, it.whole), "");
}

static bool parses(const char *digits, int64_t *number)
{
    sample it = sample_of(digits);
    return cc_parse_decimal(it.text, it.whole, number);
}

static void parses_only_decimals_that_fit(void)
{
    int64_t number = 0;
    CHECK(parses("007", &number) && number == 7);
    CHECK(parses("4294967297", &number) && number == INT64_C(4294967297));
    CHECK(parses("-999999999999999999", &number) && number == -INT64_C(999999999999999999));

    const char *const refused[] = {"", "-", "+1", " 1", "1_0", "1\xB2", "1000000000000000000"};
    for (size_t i = 0; i < COUNT(refused); i++) CHECK(!parses(refused[i], &number));
}

static void checks_every_digit_of_a_long_id(void)
{
    int64_t number = 0;
    CHECK(parses("12345678", &number) && number == 12345678);
    CHECK(parses("-987654329", &number) && number == -987654329);

    for (size_t at = 1; at < 9; at++) {
        int accepted = 0;
        for (int byte = 0; byte < 256; byte++) {
            unsigned char id[] = "999999999";
            id[at] = (unsigned char)byte;
            accepted += cc_parse_decimal(id, (cc_span){0, 9}, &number);
        }
        CHECK(accepted == 10);
    }
}

static void compares_every_byte_of_a_name(void)
{
    const unsigned char name[] = "immobilized!!";
    for (size_t length = 0; length < sizeof name; length++) {
        for (size_t at = 0; at < sizeof name; at++) {
            unsigned char other[] = "immobilized!!";
            other[at] ^= 1;
            CHECK(cc_same_bytes(name, other, length) == (at >= length));
        }
    }
}

static void reads_nothing_past_the_end(void)
{
    sample it = sample_of("12");
    cc_span nothing = {it.length, it.length};
    CHECK(!cc_parse_decimal(it.text, nothing, &(int64_t){0}));
    CHECK(!cc_is_signed_digits(it.text, nothing));
    CHECK(cc_is_signed_digits(it.text, it.whole));
}

void test_text(void)
{
    reads_nothing_past_the_end();
    classifies_bytes_without_a_locale();
    matches_only_inside_the_span();
    passes_a_failed_match_along();
    strips_as_ruby_does();
    parses_only_decimals_that_fit();
    checks_every_digit_of_a_long_id();
    compares_every_byte_of_a_name();
}
