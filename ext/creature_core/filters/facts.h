/*
 * What a query can ask about a creature, besides Lich's flags.
 * Room::Filters makes each argument, checks it and keeps it from scripts, so the tests trust it.
 */
#ifndef CC_FACTS_H
#define CC_FACTS_H

#include "support/overrides.h"

/* Whether something is true of the creature in `it`. It honours overrides, and may call Ruby. */
typedef bool (*cc_fact_test)(const cc_receiver *it, VALUE argument);

/* Returns the test that the Symbol `kind` names, or raises ArgumentError. */
cc_fact_test cc_test_for(VALUE kind);

#endif
