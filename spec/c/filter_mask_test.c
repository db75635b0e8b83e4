#include "check.h"
#include "filter_mask.h"

/* The last bit would be lost in a 32-bit long. */
static const cc_mask PRONE = CC_BIT(0), DEAD = CC_BIT(CC_MOST_NAMES - 1);

static void needs_every_term_of_all(void)
{
    cc_filter_mask filter = {.all = {.present = PRONE, .absent = DEAD}};
    CHECK(cc_filter_accepts(&filter, PRONE));
    CHECK(!cc_filter_accepts(&filter, PRONE | DEAD));
    CHECK(!cc_filter_accepts(&filter, 0));
}

static void needs_one_term_of_any(void)
{
    cc_filter_mask filter = {.any = {.present = PRONE, .absent = DEAD}, .needs_any = true};
    CHECK(cc_filter_accepts(&filter, PRONE | DEAD));
    CHECK(cc_filter_accepts(&filter, 0));
    CHECK(!cc_filter_accepts(&filter, DEAD));
}

static void tells_no_terms_from_an_empty_choice(void)
{
    CHECK(cc_filter_accepts(&(cc_filter_mask){.needs_any = false}, PRONE));
    CHECK(!cc_filter_accepts(&(cc_filter_mask){.needs_any = true}, PRONE));
}

static void fails_at_once_only_on_a_term_of_all(void)
{
    cc_terms terms = {.present = PRONE, .absent = DEAD};
    cc_filter_mask filter = {.all = terms};
    CHECK(cc_filter_rejects(&filter, PRONE, false) && !cc_filter_rejects(&filter, PRONE, true));
    CHECK(cc_filter_rejects(&filter, DEAD, true) && !cc_filter_rejects(&filter, DEAD, false));
    CHECK(!cc_filter_rejects(&(cc_filter_mask){.any = terms, .needs_any = true}, PRONE, false));
}

void test_filter_mask(void)
{
    fails_at_once_only_on_a_term_of_all();
    needs_every_term_of_all();
    needs_one_term_of_any();
    tells_no_terms_from_an_empty_choice();
}
