#include "check.h"

#include <stdio.h>
#include <stdlib.h>

static int checks, failures;
static unsigned char *sample_bytes;

bool check(bool passed, const char *condition, const char *file, int line)
{
    checks++;
    if (passed) return true;

    failures++;
    printf("%s:%d: failed: %s\n", file, line, condition);
    return false;
}

bool check_span(cc_text text, cc_span span, const char *expected, const char *file, int line)
{
    size_t length = cc_span_length(span);
    bool same = length == strlen(expected) && memcmp(text + span.start, expected, length) == 0;
    if (check(same, expected, file, line)) return true;

    printf("  found \"%.*s\"\n", (int)length, (const char *)text + span.start);
    return false;
}

sample sample_of(const char *string)
{
    size_t length = strlen(string);
    free(sample_bytes);
    sample_bytes = malloc(length > 0 ? length : 1);
    if (!sample_bytes) abort();

    for (size_t at = 0; at < length; at++) sample_bytes[at] = (unsigned char)string[at];
    return (sample){sample_bytes, length, {0, length}};
}

int main(void)
{
    test_template_scan();
    test_text();
    test_name_table();
    test_filter_mask();
    test_id_index();
    test_naming();
    test_assess_scan();
    test_condition_scan();

    free(sample_bytes);
    printf("%d checks, %d failures (%d-bit long, %s char)\n", checks, failures,
           (int)sizeof(long) * 8, (char)-1 < 0 ? "signed" : "unsigned");
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
