#include "template_scan.h"

typedef enum { REFUSED, OPENING, CLOSING, COMMA, LABEL, STRING, OTHER_LITERAL } token_kind;

typedef struct {
    token_kind kind;
    cc_span span;
} token;

static bool is_one_of(unsigned char byte, const char *bytes)
{
    return byte != 0 && strchr(bytes, byte) != NULL;
}

static bool is_blank(unsigned char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/* Matches a line that starts with `word` alone, up to its line break. */
static size_t match_marker_line(cc_text text, size_t at, size_t end, const char *word)
{
    size_t after =
        at == 0 || text[at - 1] == '\n' ? cc_match_exactly(text, at, end, word) : CC_NO_MATCH;
    if (after == CC_NO_MATCH || (after < end && !is_blank(text[after]))) return CC_NO_MATCH;
    return cc_find_byte(text, after, end, '\n');
}

static size_t match_block_comment(cc_text text, size_t at, size_t end)
{
    at = match_marker_line(text, at, end, "=begin");
    while (at < end && cc_match_exactly(text, at + 1, end, "=end") == CC_NO_MATCH) {
        at = cc_find_byte(text, at + 1, end, '\n');
    }
    return at < end ? match_marker_line(text, at + 1, end, "=end") : CC_NO_MATCH;
}

static size_t skip_blanks_and_comments(cc_text text, size_t at, size_t end)
{
    for (;;) {
        while (at < end && is_blank(text[at])) at++;
        if (at == end || (text[at] != '#' && text[at] != '=')) return at;

        size_t after = text[at] == '#' ? cc_find_byte(text, at, end, '\n')
                                       : match_block_comment(text, at, end);
        if (after == CC_NO_MATCH) return at;
        at = after;
    }
}

/* `at` is at the opening quote. An escape such as \C-" could take the closing one for its own. */
static size_t match_string(cc_text text, size_t at, size_t end)
{
    unsigned char quote = text[at++];
    for (; at + 1 < end && text[at] != quote; at++) {
        if (text[at] == '#' && is_one_of(text[at + 1], "{@$")) return CC_NO_MATCH;
        if (text[at] == '\\' && is_one_of(text[++at], "cCM")) return CC_NO_MATCH;
    }
    return at < end && text[at] == quote ? at + 1 : CC_NO_MATCH;
}

static size_t match_word(cc_text text, size_t at, size_t end)
{
    while (at < end && text[at] < CC_ASCII_END && cc_is_word(text[at])) at++;
    return at;
}

static size_t match_number(cc_text text, size_t at, size_t end)
{
    if (at < end && text[at] == '-') at++;
    if (at >= end || !cc_is_digit(text[at])) return CC_NO_MATCH;

    while (at < end && (cc_is_digit(text[at]) || text[at] == '_')) at++;
    if (at + 1 < end && text[at] == '.' && cc_is_digit(text[at + 1])) {
        for (at++; at < end && cc_is_digit(text[at]);) at++;
    }
    return at;
}

static token number_or_range_at(cc_text text, size_t at, size_t end)
{
    size_t after = match_number(text, at, end);
    size_t after_dots = cc_match_exactly(text, after, end, "..");
    if (after_dots != CC_NO_MATCH) after = match_number(text, after_dots, end);
    return (token){after == CC_NO_MATCH ? REFUSED : OTHER_LITERAL, {at, after}};
}

static token word_at(cc_text text, size_t at, size_t end)
{
    cc_span word = {at, match_word(text, at, end)};
    if (word.end + 1 < end && text[word.end] == ':' && is_blank(text[word.end + 1])) {
        return (token){LABEL, {at, word.end + 1}};
    }
    bool literal = cc_span_is(text, word, "nil") || cc_span_is(text, word, "true") ||
                   cc_span_is(text, word, "false");
    return (token){literal ? OTHER_LITERAL : REFUSED, word};
}

static token token_after(cc_text text, size_t at, size_t end)
{
    at = skip_blanks_and_comments(text, at, end);
    unsigned char byte = at < end ? text[at] : 0;
    cc_span alone = {at, at + 1};
    if (byte == ',') return (token){COMMA, alone};
    if (byte == '{' || byte == '[' || byte == '(') return (token){OPENING, alone};
    if (byte == '}' || byte == ']' || byte == ')') return (token){CLOSING, alone};
    if (cc_is_digit(byte) || byte == '-') return number_or_range_at(text, at, end);
    if (cc_is_letter(byte)) return word_at(text, at, end);
    if (byte == ':' && at + 1 < end && cc_is_letter(text[at + 1])) {
        return (token){OTHER_LITERAL, {at, match_word(text, at + 1, end)}};
    }
    size_t after = byte == '"' || byte == '\'' ? match_string(text, at, end) : CC_NO_MATCH;
    return (token){after == CC_NO_MATCH ? REFUSED : STRING, {at, after}};
}

/* No two values may touch, as in `"a":b`, and a label that has no value would call a method. */
static bool may_follow(token_kind last, token_kind next)
{
    if (next == REFUSED) return false;
    if (last == OPENING || last == COMMA) return true;
    if (last == LABEL) return next != COMMA && next != CLOSING && next != LABEL;
    return next == COMMA || next == CLOSING;
}

/* Whether `value` is a String that is not blank, and reads as it is written. */
static bool is_plain_name(cc_text text, token value, cc_span *name)
{
    if (value.kind != STRING) return false;

    *name = (cc_span){value.span.start + 1, value.span.end - 1};
    for (size_t at = name->start; at < name->end; at++) {
        if (text[at] < ' ' || text[at] > '~' || text[at] == '\\') return false;
    }
    return cc_span_length(cc_strip(text, *name)) > 0;
}

bool cc_scan_template(cc_text text, size_t length, cc_span *name)
{
    token last = token_after(text, 0, length);
    if (last.kind != OPENING || text[last.span.start] != '{') return false;

    int names = 0;
    for (size_t depth = 1; depth > 0;) {
        token next = token_after(text, last.span.end, length);
        if (!may_follow(last.kind, next.kind)) return false;
        if (depth == 1 && last.kind == LABEL && cc_span_is(text, last.span, "name:")) {
            if (++names > 1 || !is_plain_name(text, next, name)) return false;
        }
        if (next.kind == OPENING) depth++;
        if (next.kind == CLOSING) depth--;
        last = next;
    }
    return names == 1 && skip_blanks_and_comments(text, last.span.end, length) == length;
}
