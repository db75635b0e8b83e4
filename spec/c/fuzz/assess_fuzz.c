#include "assess_scan.h"
#include "fuzz.h"

static bool is_digits(cc_text text, cc_span span)
{
    while (span.start < span.end && cc_is_digit(text[span.start])) span.start++;
    return span.start == span.end;
}

/* The binding slices Strings by these spans without looking at them again. */
static void check_fields(cc_text text, cc_span line, const cc_assess_row *row)
{
    const cc_span in_order[] = {row->name,     row->number, row->status,
                                row->relation, row->target, row->target_number};
    for (size_t i = 0; i < sizeof in_order / sizeof *in_order; i++) {
        assert(is_within(in_order[i], line));
        line.start = in_order[i].end;
    }
    assert(is_digits(text, row->number) && is_digits(text, row->target_number));
    assert(is_stripped(text, row->name) && is_stripped(text, row->status));
    assert(is_stripped(text, row->relation) && is_stripped(text, row->target));
    assert(!has_byte(text, row->name, '\n') && !has_byte(text, row->status, ')'));
    assert(row->range < CC_RANGE_COUNT);
}

/* Only the split into relation and target depends on case. */
static void check_row(cc_text text, size_t length, cc_span line)
{
    unsigned char *flipped = in_other_case(text, length);
    cc_assess_row row;
    cc_assess_row twin;
    bool found = cc_scan_assess_row(text, line, &row);
    assert(found == cc_scan_assess_row(flipped, line, &twin));
    free(flipped);
    if (!found) return;

    check_fields(text, line, &row);
    assert(is_same(row.name, twin.name) && is_same(row.status, twin.status));
    assert(row.range == twin.range);
}

static void check_face_hint(cc_text text, cc_span line, cc_span hint)
{
    assert(is_within(hint, line));
    assert(hint.end == line.end || text[hint.end] == '\n');
    if (cc_span_length(hint) > 0)
        assert(cc_is_space(text[hint.start]) && has_byte(text, hint, '|'));
}

int LLVMFuzzerTestOneInput(const uint8_t *text, size_t length)
{
    cc_span line = cc_strip(text, (cc_span){0, length});
    assert(is_within(line, (cc_span){0, length}));
    assert(cc_is_assess_header(text, line) ==
           cc_span_contains_any_case(text, line, "assess your combat situation"));

    cc_span hint = cc_find_face_hint(text, line);
    check_face_hint(text, line, hint);
    check_row(text, length, line);
    if (hint.start < line.end)
        check_row(text, length, cc_strip(text, (cc_span){line.start, hint.start}));
    return 0;
}
