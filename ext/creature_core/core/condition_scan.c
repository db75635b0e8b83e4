#include "condition_scan.h"

/* " balance", " balanced", " imbalanced", " unbalanced" */
static size_t match_balance_word(cc_text text, size_t at, size_t end)
{
    at = cc_match_spaces(text, at, end);

    size_t stem = cc_match_any_case(text, at, end, "im");
    if (stem == CC_NO_MATCH) stem = cc_match_any_case(text, at, end, "un");
    at = cc_match_any_case(text, stem == CC_NO_MATCH ? at : stem, end, "balance");
    if (at < end && cc_lower(text[at]) == 'd') at++;
    return cc_word_ends(text, at, end) ? at : CC_NO_MATCH;
}

/* The level that ends where `gap` begins, taking the one that starts soonest. */
static bool find_level(cc_text text, cc_span before_gap, const cc_name_table *levels,
                       cc_span *level)
{
    size_t length = cc_span_length(before_gap);
    size_t at = before_gap.end - (length < levels->longest ? length : levels->longest);
    bool in_word = at > before_gap.start && cc_is_word(text[at - 1]);
    for (; at < before_gap.end; at++) {
        if (in_word == cc_is_word(text[at])) continue;

        in_word = !in_word;
        if (cc_name_find(levels, text + at, before_gap.end - at) == CC_NO_NAME) continue;

        *level = (cc_span){at, before_gap.end};
        return true;
    }
    return false;
}

bool cc_find_balance(cc_text text, cc_span status, const cc_name_table *levels, cc_balance *found)
{
    for (size_t gap = status.start;
         (gap = cc_find_space(text, gap + 1, status.end)) < status.end;) {
        if (cc_is_space(text[gap - 1])) continue;

        size_t end = match_balance_word(text, gap, status.end);
        if (end == CC_NO_MATCH) continue;
        if (!find_level(text, (cc_span){status.start, gap}, levels, &found->level)) continue;

        found->phrase = (cc_span){found->level.start, end};
        return true;
    }
    return false;
}

static cc_span find_separator(cc_text text, cc_span list)
{
    size_t at = list.start;
    while (at < list.end && text[at] != ',') {
        size_t word = cc_match_spaces(text, at, list.end);
        size_t after =
            cc_match_spaces(text, cc_match_exactly(text, word, list.end, "and"), list.end);
        if (after != CC_NO_MATCH) return (cc_span){at, after};

        at = word == CC_NO_MATCH ? at + 1 : word;
    }
    return (cc_span){at, at < list.end ? at + 1 : at};
}

bool cc_next_condition(cc_text text, cc_span *list, cc_span *condition)
{
    while (list->start < list->end) {
        cc_span separator = find_separator(text, *list);
        *condition = cc_strip(text, (cc_span){list->start, separator.start});
        list->start = separator.end;
        if (cc_span_length(*condition) > 0 && !cc_span_is(text, *condition, "and")) return true;
    }
    return false;
}
