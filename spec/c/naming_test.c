#include "check.h"
#include "naming.h"

static bool holds(bool (*rule)(cc_text, size_t), const char *name)
{
    sample it = sample_of(name);
    return rule(it.text, it.length);
}

static void finds_the_noun(void)
{
    const char *const nouns[][2] = {{"a jeol moradu", "moradu"},
                                    {"a will-o'-wisp (2). ", "will-o'-wisp"},
                                    {"an \x82\x82lan", "lan"},
                                    {"42", ""},
                                    {"", ""}};
    for (size_t i = 0; i < COUNT(nouns); i++) {
        sample it = sample_of(nouns[i][0]);
        CHECK_SPAN(it.text, cc_find_noun(it.text, it.length), nouns[i][1]);
    }
}

static void knows_decoys(void)
{
    CHECK(holds(cc_names_a_decoy, "Animated corpse"));
    CHECK(holds(cc_names_a_decoy, "animated"));
    CHECK(holds(cc_names_a_decoy, "troll\nanimated corpse"));
    CHECK(!holds(cc_names_a_decoy, "animated SLUSH"));
    CHECK(!holds(cc_names_a_decoy, "animated corpse\nanimated slush"));
    CHECK(!holds(cc_names_a_decoy, "animatedness"));
    CHECK(!holds(cc_names_a_decoy, "an animated corpse"));
    CHECK(!holds(cc_names_a_decoy, ""));
}

static void knows_limbs(void)
{
    const char *const limbs[] = {"arm",    "ARMS",     "appendage", "claws", "limb",
                                 "pincer", "tentacle", "palpus",    "palpi", "troll\narm\n"};
    const char *const others[] = {"armadillo", "armss", "ar", " arm", "palpis", "\n", ""};
    for (size_t i = 0; i < COUNT(limbs); i++) CHECK(holds(cc_names_a_limb, limbs[i]));
    for (size_t i = 0; i < COUNT(others); i++) CHECK(!holds(cc_names_a_limb, others[i]));
}

static void knows_the_krakens_tentacles(void)
{
    CHECK(holds(cc_names_a_kraken_tentacle, "a Ghostly kraken tentacle"));
    CHECK(holds(cc_names_a_kraken_tentacle, "amaranthine kraken tentacles"));
    CHECK(!holds(cc_names_a_kraken_tentacle, "young kraken tentacle"));
    CHECK(!holds(cc_names_a_kraken_tentacle, "ancient kraken tentacl"));
}

static void simplifies_names(void)
{
    const char *const names[][2] = {{"  A  Cave   Troll\t", "cave troll"},
                                    {"an\t ant", "ant"},
                                    {"THE the rat", "the rat"},
                                    {"some rats", "rats"},
                                    {"somewhat odd", "somewhat odd"},
                                    {"ant lion", "ant lion"},
                                    {"a ", "a"},
                                    {"", ""}};
    for (size_t i = 0; i < COUNT(names); i++) {
        sample it = sample_of(names[i][0]);
        unsigned char plain[32];
        CHECK_SPAN(plain, cc_simplify_name(it.text, it.length, plain), names[i][1]);
    }
}

static bool is_phrase(const char *words)
{
    sample name = sample_of("a big cave troll king");
    return cc_has_phrase(name.text, (cc_span){2, name.length}, (cc_text)words, strlen(words));
}

static void finds_phrases(void)
{
    const char *const phrases[] = {"big cave", "cave troll", "troll king", "big cave troll king"};
    const char *const others[] = {"troll", "ave troll", "cave trol", "a big", "big troll", ""};
    for (size_t i = 0; i < COUNT(phrases); i++) CHECK(is_phrase(phrases[i]));
    for (size_t i = 0; i < COUNT(others); i++) CHECK(!is_phrase(others[i]));
}

static void knows_what_is_no_name(void)
{
    const char *const blanks[] = {"", " ", "a ", "An", " the ", "some "};
    const char *const names[] = {"ant", "a rat", "them", "a a"};
    for (size_t i = 0; i < COUNT(blanks); i++) CHECK(holds(cc_names_nothing, blanks[i]));
    for (size_t i = 0; i < COUNT(names); i++) CHECK(!holds(cc_names_nothing, names[i]));
}

static void finds_the_listed_noun(void)
{
    const char *const nouns[][2] = {{"a grey wolf", "wolf"},
                                    {"a cat with eyes with spots", "cat"},
                                    {"a wisp glowing with rage", "wisp"},
                                    {"a glowing withered tree", "tree"},
                                    {"a rat with", "with"},
                                    {"a 42", ""}};
    for (size_t i = 0; i < COUNT(nouns); i++) {
        sample it = sample_of(nouns[i][0]);
        CHECK_SPAN(it.text, cc_find_listed_noun(it.text, (cc_span){2, it.length}), nouns[i][1]);
    }
}

void test_naming(void)
{
    knows_what_is_no_name();
    finds_the_listed_noun();
    simplifies_names();
    finds_phrases();
    finds_the_noun();
    knows_decoys();
    knows_limbs();
    knows_the_krakens_tentacles();
}
