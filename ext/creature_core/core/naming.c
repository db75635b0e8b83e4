#include "naming.h"

static bool is_noun_byte(unsigned char byte)
{
    return cc_is_letter(byte) || byte == '\'' || byte == '-';
}

cc_span cc_find_noun(cc_text name, size_t length)
{
    size_t end = length;
    while (end > 0 && !is_noun_byte(name[end - 1])) end--;

    size_t start = end;
    while (start > 0 && is_noun_byte(name[start - 1])) start--;
    return (cc_span){start, end};
}

/* Names are short and hardly ever have a second line, so this is quicker than a call of memchr. */
static size_t line_end(cc_text text, size_t at, size_t end)
{
    while (at < end && text[at] != '\n') at++;
    return at;
}

bool cc_names_a_decoy(cc_text name, size_t length)
{
    if (length < strlen("animated")) return false;

    bool animated = false;
    size_t starts_end = length - strlen("animated") + 1;
    for (size_t line = 0; line < starts_end; line = line_end(name, line, starts_end) + 1) {
        size_t after = cc_match_any_case(name, line, length, "animated");
        if (after == CC_NO_MATCH) continue;
        if (cc_match_any_case(name, after, length, " slush") != CC_NO_MATCH) return false;

        animated |= cc_word_ends(name, after, length);
    }
    return animated;
}

static inline bool is_one_or_many(cc_text noun, cc_span line, const char *singular)
{
    size_t after = cc_match_any_case(noun, line.start, line.end, singular);
    return after == line.end || cc_match_any_case(noun, after, line.end, "s") == line.end;
}

static bool is_limb(cc_text noun, cc_span line)
{
    switch (cc_lower(noun[line.start])) {
    case 'a':
        return is_one_or_many(noun, line, "arm") || is_one_or_many(noun, line, "appendage");
    case 'c':
        return is_one_or_many(noun, line, "claw");
    case 'l':
        return is_one_or_many(noun, line, "limb");
    case 'p':
        return is_one_or_many(noun, line, "pincer") || cc_span_is_any_case(noun, line, "palpus") ||
               cc_span_is_any_case(noun, line, "palpi");
    case 't':
        return is_one_or_many(noun, line, "tentacle");
    default:
        return false;
    }
}

bool cc_names_a_limb(cc_text noun, size_t length)
{
    for (cc_span line = {0, 0}; line.start < length; line.start = line.end + 1) {
        line.end = line_end(noun, line.start, length);
        if (is_limb(noun, line)) return true;
    }
    return false;
}

bool cc_names_a_kraken_tentacle(cc_text name, size_t length)
{
    static const char *const TENTACLES[] = {"amaranthine kraken tentacle",
                                            "ancient kraken tentacle", "ghostly kraken tentacle",
                                            "grizzled kraken tentacle"};

    for (size_t i = 0; i < sizeof TENTACLES / sizeof *TENTACLES; i++) {
        if (cc_span_contains_any_case(name, (cc_span){0, length}, TENTACLES[i])) return true;
    }
    return false;
}

static bool is_article(cc_text name, cc_span word)
{
    return cc_span_is_any_case(name, word, "a") || cc_span_is_any_case(name, word, "an") ||
           cc_span_is_any_case(name, word, "the") || cc_span_is_any_case(name, word, "some");
}

bool cc_names_nothing(cc_text name, size_t length)
{
    cc_span word = cc_strip(name, (cc_span){0, length});
    return cc_span_length(word) == 0 || is_article(name, word);
}

static size_t after_article(cc_text name, size_t length)
{
    size_t end = 0;
    while (end < length && end < strlen("some") && !cc_is_space(name[end])) end++;

    size_t after = cc_match_spaces(name, end, length);
    return after != CC_NO_MATCH && is_article(name, (cc_span){0, end}) ? after : 0;
}

cc_span cc_simplify_name(cc_text name, size_t length, unsigned char *plain)
{
    cc_span trimmed = cc_strip(name, (cc_span){0, length});
    size_t end = 0;
    unsigned char last = 0;
    for (size_t at = trimmed.start; at < trimmed.end; at++) {
        if (name[at] != ' ' || last != ' ') plain[end++] = last = cc_lower(name[at]);
    }
    return (cc_span){after_article(plain, end), end};
}

static bool starts_a_description(cc_text name, size_t at, size_t end)
{
    return cc_match_exactly(name, at, end, " with ") != CC_NO_MATCH ||
           cc_match_exactly(name, at, end, " glowing with ") != CC_NO_MATCH;
}

cc_span cc_find_listed_noun(cc_text name, cc_span span)
{
    size_t end = span.start;
    while (end < span.end && !(name[end] == ' ' && starts_a_description(name, end, span.end)))
        end++;

    cc_span noun = cc_find_noun(name + span.start, end - span.start);
    return (cc_span){span.start + noun.start, span.start + noun.end};
}

bool cc_has_phrase(cc_text name, cc_span span, cc_text phrase, size_t length)
{
    if (length > cc_span_length(span) || cc_find_byte(phrase, 0, length, ' ') == length)
        return false;

    for (size_t at = span.start; at + length <= span.end;
         at = cc_find_byte(name, at, span.end, ' ') + 1) {
        bool ends_a_word = at + length == span.end || name[at + length] == ' ';
        if (ends_a_word && memcmp(name + at, phrase, length) == 0) return true;
    }
    return false;
}
