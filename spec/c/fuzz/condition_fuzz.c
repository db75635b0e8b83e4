#include "../balance_levels.h"
#include "condition_scan.h"
#include "fuzz.h"

static void check_balance(cc_text text, cc_span status)
{
    static cc_name_table levels;
    if (levels.count == 0) levels = balance_levels();

    cc_balance found;
    if (!cc_find_balance(text, status, &levels, &found)) return;

    assert(is_within(found.phrase, status) && is_within(found.level, found.phrase));
    assert(found.level.start == found.phrase.start && cc_is_space(text[found.level.end]));
    assert(cc_name_find(&levels, text + found.level.start, cc_span_length(found.level)) !=
           CC_NO_NAME);
    assert(cc_span_contains_any_case(text, found.phrase, "balance"));
    assert(cc_word_ends(text, found.phrase.end, status.end));

    cc_balance again;
    assert(cc_find_balance(text, found.phrase, &levels, &again) &&
           is_same(again.level, found.level));
}

/* Nothing may be dropped but the list's own punctuation. */
static void check_skipped(cc_text text, cc_span skipped)
{
    for (size_t at = skipped.start; at < skipped.end;) {
        size_t after_and = cc_match_exactly(text, at, skipped.end, "and");
        assert(after_and != CC_NO_MATCH || cc_is_space(text[at]) || text[at] == ',' || !text[at]);
        at = after_and == CC_NO_MATCH ? at + 1 : after_and;
    }
}

static void check_conditions(cc_text text, cc_span list)
{
    cc_span unread = list;
    for (cc_span condition; cc_next_condition(text, &list, &condition);) {
        assert(is_within(condition, unread) && cc_span_length(condition) > 0);
        assert(is_stripped(text, condition) && !has_byte(text, condition, ','));
        check_skipped(text, (cc_span){unread.start, condition.start});
        unread.start = condition.end;
        assert(is_within(list, unread));
    }
    check_skipped(text, unread);
}

int LLVMFuzzerTestOneInput(const uint8_t *text, size_t length)
{
    check_balance(text, (cc_span){0, length});
    check_conditions(text, (cc_span){0, length});
    return 0;
}
