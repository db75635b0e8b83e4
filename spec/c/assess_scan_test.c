#include "assess_scan.h"
#include "check.h"

typedef struct {
    const char *line;
    const char *name, *number, *status, *relation, *target, *target_number;
    cc_range range;
} example;

static const example ROWS[] = {
    {"A jeol moradu (3: cursed and off balance) is behind a rat (2) at pole weapon range.",
     "A jeol moradu", "3", "cursed and off balance", "behind", "a rat", "2", CC_RANGE_POLE},
    {"You (solidly balanced) are facing a rat (1) at melee range", "You", "", "solidly balanced",
     "facing", "a rat", "1", CC_RANGE_MELEE},
    {"A rat (4: prone) is moving behind Corwin at missile range.", "A rat", "4", "prone",
     "moving behind", "Corwin", "", CC_RANGE_MISSILE},
    {"A rat (4: prone) is to flank you at melee range.", "A rat", "4", "prone", "to flank you", "",
     "", CC_RANGE_MELEE},
    {"A rat (pet) of Corwin's  (12:) IS  circling  AT  MELEE  RANGE", "A rat (pet) of Corwin's",
     "12", "", "circling", "", "", CC_RANGE_MELEE},
    {"Before\nAn \x82\x82lan (1 prone) is facing you at melee range", "An \x82\x82lan", "",
     "1 prone", "facing", "you", "", CC_RANGE_MELEE},
    {"A rat (\x80odd) is facing a bat (2)\x80\t at melee range", "A rat", "", "\x80odd", "facing",
     "a bat", "2", CC_RANGE_MELEE},
    {"A rat (1:\x80) is 12) at melee range", "A rat", "1", "", "12)", "", "", CC_RANGE_MELEE},
};

static void reads_every_field(const example *expected)
{
    sample it = sample_of(expected->line);
    cc_assess_row row;
    if (!CHECK(cc_scan_assess_row(it.text, it.whole, &row))) return;

    CHECK_SPAN(it.text, row.name, expected->name);
    CHECK_SPAN(it.text, row.number, expected->number);
    CHECK_SPAN(it.text, row.status, expected->status);
    CHECK_SPAN(it.text, row.relation, expected->relation);
    CHECK_SPAN(it.text, row.target, expected->target);
    CHECK_SPAN(it.text, row.target_number, expected->target_number);
    CHECK(row.range == expected->range);
}

static bool is_row(const char *line)
{
    sample it = sample_of(line);
    cc_assess_row row;
    return cc_scan_assess_row(it.text, it.whole, &row);
}

static void refuses_other_lines(void)
{
    CHECK(!is_row("(You are also defending against a rat.)"));
    CHECK(!is_row("A rat(1: prone) is facing you at melee range."));
    CHECK(!is_row("A rat (1: prone) was facing you at melee range."));
    CHECK(!is_row("A rat (1: prone) is facing\nyou at melee range."));
    CHECK(!is_row("A rat (1: prone) is facing you at melee ranges."));
}

static void refuses_a_row_that_is_cut_anywhere(void)
{
    char line[] = "A rat (1: prone) is facing a bat (2) at pole weapon range";
    CHECK(is_row(line));
    for (size_t length = strlen(line); length > 0; length--) {
        line[length - 1] = '\0';
        CHECK(!is_row(line));
    }
}

static bool is_header(const char *line)
{
    sample it = sample_of(line);
    return cc_is_assess_header(it.text, it.whole);
}

static void knows_the_header(void)
{
    CHECK(is_header("You assess your combat situation..."));
    CHECK(is_header("ASSESS YOUR COMBAT SITUATION"));
    CHECK(!is_header("You assess your combat"));
    CHECK(!is_header(""));
}

static void finds_the_face_hint(void)
{
    const char *const hints[][2] = {
        {"range.  | F", "  | F"}, {"a | b | F", " | F"}, {"a | F \nb", " | F "}, {"range.| F", ""},
        {"range. |F", ""},        {"range. |", ""},      {"range. | ", ""},      {"", ""}};
    for (size_t i = 0; i < COUNT(hints); i++) {
        sample it = sample_of(hints[i][0]);
        CHECK_SPAN(it.text, cc_find_face_hint(it.text, it.whole), hints[i][1]);
    }
}

void test_assess_scan(void)
{
    for (size_t i = 0; i < COUNT(ROWS); i++) reads_every_field(&ROWS[i]);
    refuses_other_lines();
    refuses_a_row_that_is_cut_anywhere();
    knows_the_header();
    finds_the_face_hint();
}
