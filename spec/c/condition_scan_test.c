#include "balance_levels.h"
#include "check.h"
#include "condition_scan.h"

static void finds_balance(const char *status, const char *level, const char *phrase)
{
    cc_name_table levels = balance_levels();
    sample it = sample_of(status);
    cc_balance found;
    if (!CHECK(cc_find_balance(it.text, it.whole, &levels, &found))) return;

    CHECK_SPAN(it.text, found.level, level);
    CHECK_SPAN(it.text, found.phrase, phrase);
}

static bool has_balance(const char *status)
{
    cc_name_table levels = balance_levels();
    sample it = sample_of(status);
    cc_balance found;
    return cc_find_balance(it.text, it.whole, &levels, &found);
}

/* `expected` ends with NULL. */
static void splits(const char *list, const char *const *expected)
{
    sample it = sample_of(list);
    cc_span rest = it.whole;
    cc_span condition;
    for (; *expected; expected++) {
        if (!CHECK(cc_next_condition(it.text, &rest, &condition))) return;
        CHECK_SPAN(it.text, condition, *expected);
    }
    CHECK(!cc_next_condition(it.text, &rest, &condition));
}

void test_condition_scan(void)
{
    finds_balance("off balance", "off", "off balance");
    finds_balance("cursed and slightly off  Balance, prone", "slightly off",
                  "slightly off  Balance");
    finds_balance("hopelessly unbalanced", "hopelessly", "hopelessly unbalanced");
    finds_balance("oddly balanced, solidly imbalanced", "solidly", "solidly imbalanced");
    CHECK(!has_balance("scoff balance"));
    CHECK(!has_balance("off balances"));
    CHECK(!has_balance("off balanc"));
    CHECK(!has_balance(""));

    splits("cursed, friendly and prone", (const char *[]){"cursed", "friendly", "prone", NULL});
    splits("sandy and bland andiron", (const char *[]){"sandy", "bland andiron", NULL});
    splits("cursed and ", (const char *[]){"cursed", NULL});
    splits(" , and,", (const char *[]){NULL});
}
