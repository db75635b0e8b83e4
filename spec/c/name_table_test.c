#include "check.h"
#include "name_table.h"

static int add(cc_name_table *table, const char *name)
{
    sample it = sample_of(name);
    return cc_name_add(table, it.text, it.length);
}

static int find(const cc_name_table *table, const char *name)
{
    sample it = sample_of(name);
    return cc_name_find(table, it.text, it.length);
}

static void numbers_names_in_order(void)
{
    cc_name_table table = {0};
    CHECK(find(&table, "prone") == CC_NO_NAME);
    CHECK(add(&table, "prone") == 0);
    CHECK(add(&table, "\xFFstunned\xFF") == 1);
    CHECK(add(&table, "prone") == 0);
    CHECK(table.count == 2 && table.longest == 9);
    CHECK(find(&table, "\xFFstunned\xFF") == 1);
    CHECK(find(&table, "Prone") == CC_NO_NAME);
    CHECK(find(&table, "pron") == CC_NO_NAME);
    CHECK(find(&table, "") == CC_NO_NAME);
}

static void refuses_names_that_it_cannot_hold(void)
{
    cc_name_table table = {0};
    CHECK(add(&table, "") == CC_NO_NAME);
    CHECK(add(&table, "a name that has thirty-two bytes") == CC_NO_NAME);
    CHECK(cc_name_add(&table, (cc_text) "a\0b", 3) == CC_NO_NAME);
    CHECK(add(&table, "a name that is thirty-one bytes") == 0);
}

/* Names that differ only in the middle share a slot, and these share one near the table's end. */
static void fills_up_with_names_that_collide(void)
{
    cc_name_table table = {0};
    char name[] = "i?i";
    while (cc_name_slot((cc_text)name, 3) < CC_NAME_SLOTS - CC_MOST_NAMES / 2) name[2]++;

    for (int number = 0; number <= CC_MOST_NAMES; number++) {
        name[1] = (char)('0' + number);
        CHECK(add(&table, name) == (number < CC_MOST_NAMES ? number : CC_NO_NAME));
    }
    for (int number = 0; number <= CC_MOST_NAMES; number++) {
        name[1] = (char)('0' + number);
        CHECK(find(&table, name) == (number < CC_MOST_NAMES ? number : CC_NO_NAME));
        CHECK(cc_name_find(&table, (cc_text)name, 2) == CC_NO_NAME);
    }
}

void test_name_table(void)
{
    numbers_names_in_order();
    refuses_names_that_it_cannot_hold();
    fills_up_with_names_that_collide();
}
