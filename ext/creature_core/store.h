/* One host class's creatures and room roster, as a Ruby object. Nothing here calls into Ruby. */
#ifndef CC_STORE_H
#define CC_STORE_H

#include "core/id_index.h"
#include "creature_core.h"

typedef enum {
    CC_IN_STORE,
    CC_OUTGROWN, /* an id did not fit, so the contents are in Ruby until the next clear */
    CC_EXPOSED   /* Ruby code has seen the Hash or the Array, and may still hold it */
} cc_whereabouts;

/* The second that a creature's timestamp falls in, valid for as long as it keeps that Time. */
typedef struct {
    VALUE time;
    int64_t second;
} cc_stamp;

typedef struct cc_store {
    VALUE self;
    VALUE host;
    cc_whereabouts whereabouts;
    cc_index creatures;
    cc_index roster;   /* each id's creature, or nil if it has none */
    cc_index previous; /* ids only: the roster before the last clear_room */
    cc_stamp *stamps;  /* by position in `creatures`; allocated at the first sweep */
    uint32_t stamp_count;
} cc_store;

/* Makes a store and attaches it to the host; finds the one attached, or NULL. */
cc_store *cc_store_new(VALUE host);
cc_store *cc_store_attached(VALUE host);

static inline VALUE cc_store_get(const cc_store *store, int64_t id)
{
    const cc_entry *entry = cc_index_find(&store->creatures, id);
    return entry ? (VALUE)entry->value : Qnil;
}

void cc_store_put(cc_store *store, int64_t id, VALUE creature);
VALUE cc_store_remove(cc_store *store, int64_t id);
void cc_store_remove_all(cc_store *store);

/* False if the id was on the roster already. */
bool cc_store_enter(cc_store *store, int64_t id);
void cc_store_leave_room(cc_store *store, bool remember);

/* Back to empty, with its memory returned. */
void cc_store_release(cc_store *store);

void cc_store_note_stamp(cc_store *store, uint32_t position, cc_stamp stamp);

/* New Arrays, in order. */
VALUE cc_store_ids(const cc_index *index);
VALUE cc_store_creatures(const cc_store *store);

#endif
