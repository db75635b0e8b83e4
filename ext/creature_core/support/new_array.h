/*
 * Making a short Array. Ruby's own way runs the write barrier for each item, which is a quarter of
 * in_room. Ruby's default collector cannot have seen the Array that was allocated last, so it needs
 * none. The loader allows direct access under no other collector.
 */
#ifndef CC_NEW_ARRAY_H
#define CC_NEW_ARRAY_H

#include "support/ruby_calls.h"

/*
 * Returns a new Array of the `count` `items`, which the collector must be able to see. No call into
 * Ruby.
 */
VALUE cc_new_array(long count, const VALUE *items);

/* Turns the quick way on if it is `wanted` and proves right, and says whether. Calls Ruby. */
bool cc_fill_arrays_directly(bool wanted);

#endif
