/* Reads a file of the bestiary just far enough to know that running it can be put off. */
#ifndef CC_TEMPLATE_SCAN_H
#define CC_TEMPLATE_SCAN_H

#include "text.h"

/*
 * Returns whether the `length` bytes at `text` are one Hash with nothing but literals in it, and
 * one `name:` that is a plain String. If so, it sets `name` to what is between that String's
 * quotes. Such Ruby may still be malformed, but it does nothing besides give a value. The text is
 * not marked.
 */
bool cc_scan_template(cc_text text, size_t length, cc_span *name);

#endif
