#include "fuzz.h"
#include "template_scan.h"

int LLVMFuzzerTestOneInput(const uint8_t *text, size_t length)
{
    cc_span name;
    if (!cc_scan_template(text, length, &name)) return 0;

    assert(name.start > 0 && name.start < name.end && name.end < length);
    assert(text[name.start - 1] == text[name.end] && !has_byte(text, name, text[name.end]));
    return 0;
}
