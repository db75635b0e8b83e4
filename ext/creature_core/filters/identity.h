/* Whether a creature is one that a query names. These honour overrides, and may call Ruby. */
#ifndef CC_IDENTITY_H
#define CC_IDENTITY_H

#include "support/overrides.h"

/* Whether the id of the creature in `it` is in the Array `ids`. */
bool cc_has_id(const cc_receiver *it, VALUE ids);

/* Whether its noun or its whole name is in `plain`, an Array of simplified names. None is empty. */
bool cc_is_named(const cc_receiver *it, VALUE plain);

/*
 * Whether its matches? is true of any entry. `lists` has an Array of the entries as they were
 * given, and then one of them simplified, or nil if only matches? can simplify them.
 */
bool cc_matches_entry(const cc_receiver *it, VALUE lists);

#endif
