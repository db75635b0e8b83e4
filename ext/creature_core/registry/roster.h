/*
 * The creatures on a roster, copied out so that callbacks and other threads may change the registry
 * while a query runs. Every function here may call Ruby.
 */
#ifndef CC_ROSTER_H
#define CC_ROSTER_H

#include "registry/backend.h"

/* Where the creatures are to be copied from. */
typedef struct {
    VALUE host;
    const cc_id_cache *cache; /* or NULL, to look each of `ids` up */
    VALUE ids;
    VALUE instances; /* or Qundef, to ask the host's `[]` */
    long most;
} cc_roster_source;

/* The slow half of cc_roster_source_of. */
cc_roster_source cc_uncached_roster_source(VALUE host, bool inlined);

/*
 * Returns where the creatures on the roster of `host` are. With `obey_lookup`, an override of the
 * host's [] decides what each id stands for.
 */
static inline cc_roster_source cc_roster_source_of(VALUE host, bool obey_lookup)
{
    bool inlined = !obey_lookup || cc_inlines(host, LOOKUP);
    const cc_id_cache *cache = inlined ? cc_cache_of(host) : NULL;
    if (!cache) return cc_uncached_roster_source(host, inlined);
    return (cc_roster_source){host, cache, Qnil, Qnil, (long)cache->room.used};
}

/*
 * Writes the creatures of `source` to `creatures`, which has room for source->most, and returns how
 * many. Call nothing in Ruby between getting the source and this.
 */
long cc_copy_roster(const cc_roster_source *source, VALUE *creatures);

/* Returns the creatures on the roster of `host` as a new Array. `obey_lookup` is as above. */
VALUE cc_roster_creatures(VALUE host, bool obey_lookup);

#endif
