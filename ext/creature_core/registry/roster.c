#include "registry/roster.h"

#include "support/new_array.h"

cc_roster_source cc_uncached_roster_source(VALUE host, bool inlined)
{
    VALUE instances = inlined ? cc_instances(host) : Qundef;
    VALUE ids = cc_roster(host);
    if (!cc_is_array(ids)) ids = cc_list_copy(ids);
    return (cc_roster_source){host, NULL, ids, instances, RARRAY_LEN(ids)};
}

static VALUE look_up(const cc_roster_source *source, VALUE id)
{
    if (source->instances == Qundef) return cc_send1(source->host, "[]", id);
    return cc_map_get(source->instances, RB_FIXNUM_P(id) ? id : cc_id_value(cc_id_of(id)));
}

long cc_copy_roster(const cc_roster_source *source, VALUE *creatures)
{
    long count = 0;
    if (source->cache) {
        const cc_entry *entries = source->cache->room.entries;
        for (long at = 0; at < source->most; at++) {
            if (RTEST((VALUE)entries[at].value)) creatures[count++] = (VALUE)entries[at].value;
        }
        return count;
    }
    for (long at = 0; at < source->most && at < RARRAY_LEN(source->ids); at++) {
        VALUE creature = look_up(source, RARRAY_AREF(source->ids, at));
        if (RTEST(creature)) creatures[count++] = creature;
    }
    return count;
}

VALUE cc_roster_creatures(VALUE host, bool obey_lookup)
{
    cc_roster_source source = cc_roster_source_of(host, obey_lookup);
    VALUE buffer = 0;
    VALUE *creatures = ALLOCV_N(VALUE, buffer, source.most + 1);
    VALUE list = cc_new_array(cc_copy_roster(&source, creatures), creatures);
    if (buffer) ALLOCV_END(buffer);
    return list;
}
