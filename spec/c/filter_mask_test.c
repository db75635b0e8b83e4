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

void test_filter_mask(void)
{
    needs_every_term_of_all();
    needs_one_term_of_any();
    tells_no_terms_from_an_empty_choice();
}
