#include "assess_scan.h"

static const char *const RANGES[] = {"melee", "pole weapon", "missile"};

/* Each may also follow "moving ", as in "moving behind". */
static const char *const RELATIONS[] = {
    "facing",      "flanking",       "behind",          "to flank",     "to face",
    "in front of", "beside",         "next to",         "advancing on", "to left of",
    "to right of", "to the left of", "to the right of",
};

typedef struct {
    cc_text text;
    size_t end;
    /* No closing phrase starts before here. Remembering that keeps the scan linear. */
    size_t searched_to;
} scanner;

static size_t spaces_start(cc_text text, size_t start, size_t at)
{
    while (at > start && cc_is_space(text[at - 1])) at--;
    return at;
}

bool cc_is_assess_header(cc_text text, cc_span line)
{
    /* It has a "y" that "our com" follows. Rows have few, and memchr finds them fast. */
    for (const char *y = "yY"; *y; y++) {
        for (size_t at = line.start; (at = cc_find_byte(text, at + 1, line.end, *y)) < line.end;) {
            if (cc_match_any_case(text, at, line.end, "your com") == CC_NO_MATCH) continue;
            return cc_span_contains_any_case(text, line, "assess your combat situation");
        }
    }
    return false;
}

/* Where a hint whose bar is at `bar` ends: at the end of the text or before a line break. */
static size_t face_hint_end(cc_text text, size_t bar, size_t end)
{
    size_t at = cc_match_spaces(text, bar + 1, end);
    if (at >= end) return CC_NO_MATCH;

    size_t last_break = CC_NO_MATCH;
    for (at = cc_find_space(text, at, end); at < end && cc_is_space(text[at]); at++) {
        if (text[at] == '\n') last_break = at;
    }
    return at == end ? end : last_break;
}

cc_span cc_find_face_hint(cc_text text, cc_span line)
{
    size_t bar = line.start;
    while ((bar = cc_find_byte(text, bar + 1, line.end, '|')) < line.end) {
        if (!cc_is_space(text[bar - 1])) continue;

        size_t end = face_hint_end(text, bar, line.end);
        if (end != CC_NO_MATCH) return (cc_span){spaces_start(text, line.start, bar), end};
    }
    return (cc_span){line.end, line.end};
}

/* "at melee range" */
static bool match_closing(const scanner *scan, size_t at, cc_range *range)
{
    at = cc_match_any_case(scan->text, at, scan->end, "at");
    at = cc_match_spaces(scan->text, at, scan->end);
    if (at == CC_NO_MATCH) return false;

    for (int candidate = CC_RANGE_MELEE; candidate < CC_RANGE_COUNT; candidate++) {
        size_t word_end = cc_match_any_case(scan->text, at, scan->end, RANGES[candidate]);
        size_t after = cc_match_spaces(scan->text, word_end, scan->end);
        after = cc_match_any_case(scan->text, after, scan->end, "range");
        if (after == CC_NO_MATCH || !cc_word_ends(scan->text, after, scan->end)) continue;

        *range = (cc_range)candidate;
        return true;
    }
    return false;
}

/* Where the words from `start` give way to the closing phrase; they cannot cross a line break. */
static size_t find_closing(scanner *scan, size_t start, cc_range *range)
{
    if (start < scan->searched_to) return CC_NO_MATCH;

    size_t at = start;
    while ((at = cc_find_space(scan->text, at, scan->end)) < scan->end) {
        size_t gap = at;
        bool line_ends = false;
        for (; at < scan->end && cc_is_space(scan->text[at]); at++) {
            line_ends |= scan->text[at] == '\n';
        }
        if (match_closing(scan, at, range)) return gap;
        if (line_ends) break;
    }
    scan->searched_to = at;
    return CC_NO_MATCH;
}

/* Lich reads "is   at melee range" as a row whose position is one of the inner spaces. */
static size_t last_inner_space(cc_text text, cc_span gap)
{
    for (size_t at = gap.end - 2; at > gap.start; at--) {
        if (text[at] != '\n') return at;
    }
    return CC_NO_MATCH;
}

/* " is facing you at melee range", leaving "facing you" in the row's relation. */
static bool scan_predicate(scanner *scan, size_t at, cc_assess_row *row)
{
    size_t verb = cc_match_spaces(scan->text, at, scan->end);
    size_t verb_end = cc_match_any_case(scan->text, verb, scan->end, "is");
    if (verb_end == CC_NO_MATCH) verb_end = cc_match_any_case(scan->text, verb, scan->end, "are");

    size_t start = cc_match_spaces(scan->text, verb_end, scan->end);
    if (start == CC_NO_MATCH) return false;

    size_t end = find_closing(scan, start, &row->range);
    if (end != CC_NO_MATCH) {
        row->relation = cc_strip(scan->text, (cc_span){start, end});
        return true;
    }
    size_t space = last_inner_space(scan->text, (cc_span){verb_end, start});
    if (space == CC_NO_MATCH) return false;

    row->relation = cc_strip(scan->text, (cc_span){space, space + 1});
    return match_closing(scan, start, &row->range);
}

/* The name is what its line has before the bracket's spaces, but at least one character. */
static void read_name(cc_text text, size_t start, size_t open, cc_assess_row *row)
{
    size_t end = spaces_start(text, start + 1, open);
    size_t at = end;
    while (at > start && text[at - 1] != '\n') at--;
    row->name = cc_strip(text, (cc_span){at, end});
}

/* The closing bracket, just after `inside`, ends each loop. */
static void read_brackets(cc_text text, cc_span inside, cc_assess_row *row)
{
    size_t at = inside.start;
    while (cc_is_digit(text[at])) at++;

    bool numbered = at > inside.start && text[at] == ':';
    row->number = (cc_span){inside.start, numbered ? at : inside.start};
    if (numbered) inside.start = at + 1;
    while (numbered && cc_is_space(text[inside.start])) inside.start++;
    row->status = cc_strip(text, inside);
}

/* A space or a NUL comes before the relation, so looking back from it stays inside the line. */
static void split_off_target_number(cc_text text, cc_assess_row *row)
{
    cc_span words = row->relation;
    row->target_number = (cc_span){words.end, words.end};
    words.end = spaces_start(text, words.start, words.end);
    if (text[words.end - 1] != ')') return;

    size_t at = words.end - 1;
    while (cc_is_digit(text[at - 1])) at--;
    if (at == words.end - 1 || text[at - 1] != '(') return;

    row->target_number = (cc_span){at, words.end - 1};
    row->relation = cc_strip(text, (cc_span){words.start, spaces_start(text, words.start, at - 1)});
}

static bool needs_moving(const char *relation)
{
    return strncmp(relation, "to f", 4) == 0;
}

static void split_off_target(cc_text text, cc_assess_row *row)
{
    cc_span words = row->relation;
    size_t after_moving = cc_match_exactly(text, words.start, words.end, "moving ");
    bool moving = after_moving != CC_NO_MATCH;

    row->target = (cc_span){words.end, words.end};
    for (size_t i = 0; i < sizeof RELATIONS / sizeof *RELATIONS; i++) {
        size_t end =
            cc_match_exactly(text, moving ? after_moving : words.start, words.end, RELATIONS[i]);
        /* The last byte is left for the target, even if it is a no-break space. */
        size_t target = cc_match_spaces(text, end, words.end - 1);
        if (target == CC_NO_MATCH || (!moving && needs_moving(RELATIONS[i]))) continue;

        row->relation.end = end;
        row->target = cc_strip(text, (cc_span){target, words.end});
        return;
    }
}

bool cc_scan_assess_row(cc_text text, cc_span line, cc_assess_row *row)
{
    scanner scan = {text, line.end, line.start};
    size_t open = line.start + 1;

    while ((open = cc_find_byte(text, open + 1, line.end, '(')) < line.end) {
        if (!cc_is_space(text[open - 1])) continue;

        size_t close = cc_find_byte(text, open + 1, line.end, ')');
        if (scan_predicate(&scan, close + 1, row)) {
            read_name(text, line.start, open, row);
            read_brackets(text, (cc_span){open + 1, close}, row);
            split_off_target_number(text, row);
            split_off_target(text, row);
            return true;
        }
        /* Any bracket opened in between closes at the same place and fails the same way. */
        open = close;
    }
    return false;
}
