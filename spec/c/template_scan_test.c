#include "check.h"
#include "template_scan.h"

static void is_named(const char *ruby, const char *expected)
{
    sample it = sample_of(ruby);
    cc_span name;
    if (CHECK(cc_scan_template(it.text, it.length, &name))) CHECK_SPAN(it.text, name, expected);
}

static bool is_refused(const char *ruby)
{
    sample it = sample_of(ruby);
    return !cc_scan_template(it.text, it.length, &(cc_span){0});
}

void test_template_scan(void)
{
    is_named("{name: \"rat\"}", "rat");
    is_named("# name: 'a'\n{ in: { name: 'b' }, name: 'c', hp: (1..2), as: [:d, -3, nil], }\n",
             "c");
    is_named("{ name: 'rat', say: \"\\\"}\" }\r\n=begin\r\nexit\r\n=end", "rat");

    CHECK(is_refused(""));
    CHECK(is_refused("[{ name: 'rat' }]"));
    CHECK(is_refused("{ in: { name: 'rat' } }"));
    CHECK(is_refused("{ name: 'rat', name: 'bat' }"));
    CHECK(is_refused("{ name: 'rat', \"name\":nil }"));
    CHECK(is_refused("{ name: 'rat' 'tle' }"));
    CHECK(is_refused("{ name: :rat }"));
    CHECK(is_refused("{ name: ' ' }"));
    CHECK(is_refused("{ name: \"r\\x61t\" }"));
    CHECK(is_refused("{ name: 'rat', hp: rand }"));
    CHECK(is_refused("{ name: 'rat', hp: 1-1 }"));
    CHECK(is_refused("{ name: 'rat', exit: }"));
    CHECK(is_refused("{ name: 'rat', say: \"#{exit}\" }"));
    CHECK(is_refused("{ name: 'rat', say: \"\\C-\" }"));
    CHECK(is_refused("{ name: 'rat' }.clear"));
    CHECK(is_refused("{ name: 'rat' }\n=begin\n=end\nexit"));
    CHECK(is_refused("{ name: 'rat' }\n=begin\n"));
    CHECK(is_refused("{ name: 'rat', say: \"\\"));
    CHECK(is_refused("{ name: 'rat'"));
}
