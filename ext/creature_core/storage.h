/*
 * A host's creatures and roster, wherever they are.
 *
 * Normally that is its native store. When Ruby code asks for `instances` or `room_roster`,
 * overrides either, or brings an id too large for the store, the contents move to the Hash and the
 * Array that Lich uses (see handover.c), and these functions work on those instead.
 */
#ifndef CC_STORAGE_H
#define CC_STORAGE_H

#include "core/decimal.h"
#include "stock.h"
#include "store.h"
#include "values.h"

/* The result of id.to_i. */
typedef struct {
    int64_t number;
    VALUE unfit; /* the id itself if `number` cannot hold it; otherwise Qundef */
} cc_id;

/* Takes the id as it is, with no to_i. */
cc_id cc_id_exactly(VALUE id);

static inline cc_id cc_id_of(VALUE id)
{
    cc_id result = {0, Qundef};
    if (RB_FIXNUM_P(id)) {
        result.number = RB_FIX2LONG(id);
        return result;
    }
    if (cc_is_string(id) && cc_parse_decimal(cc_bytes(id), cc_whole(id), &result.number) &&
        cc_is_ascii(id)) {
        return result;
    }
    return cc_id_exactly(cc_send(id, "to_i"));
}

static inline bool cc_id_fits(cc_id id)
{
    return id.unfit == Qundef;
}

static inline VALUE cc_id_value(cc_id id)
{
    return cc_id_fits(id) ? LL2NUM(id.number) : id.unfit;
}

cc_store *cc_find_store(VALUE host);

/* The host's store if the contents are in it, or NULL. Ask again after any call into Ruby. */
static inline cc_store *cc_store_of(VALUE host)
{
    cc_store *store = cc_verdict_for(host)->store;
    if (RB_UNLIKELY(!store)) store = cc_find_store(host);
    return store && store->whereabouts == CC_IN_STORE ? store : NULL;
}

VALUE cc_creature_get(VALUE host, cc_id id);
void cc_creature_put(VALUE host, cc_id id, VALUE creature);
VALUE cc_creature_remove(VALUE host, cc_id id);
void cc_creatures_clear(VALUE host);
VALUE cc_creature_count(VALUE host);

/* New Arrays, in order of registration. */
VALUE cc_creature_ids(VALUE host);
VALUE cc_creatures(VALUE host);

bool cc_roster_add(VALUE host, cc_id id);
long cc_roster_size(VALUE host);
void cc_roster_clear(VALUE host);
void cc_previous_roster_clear(VALUE host);

/* New Arrays of ids. */
VALUE cc_roster_ids(VALUE host);
VALUE cc_previous_roster_ids(VALUE host);

void cc_init_storage(void);

#endif
