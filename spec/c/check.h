/* All that the tests of the core need. A failed check is reported, and the run goes on. */
#ifndef CC_CHECK_H
#define CC_CHECK_H

#include "text.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* These give back whether they passed, for a test that cannot go on otherwise. */
#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define CHECK_SPAN(text, span, expected) check_span(text, span, expected, __FILE__, __LINE__)

bool check(bool passed, const char *condition, const char *file, int line);
bool check_span(cc_text text, cc_span span, const char *expected, const char *file, int line);

/* Text with no NUL after it, so that AddressSanitizer sees a read of even one byte too many. */
typedef struct {
    cc_text text;
    size_t length;
    cc_span whole;
} sample;

/* Good until the next call. */
sample sample_of(const char *string);

void test_assess_scan(void);
void test_condition_scan(void);
void test_filter_mask(void);
void test_id_index(void);
void test_name_table(void);
void test_naming(void);
void test_template_scan(void);
void test_text(void);

#endif
