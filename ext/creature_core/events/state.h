/*
 * Reads a creature's state as Lich's own methods give it. What C cannot inline is asked of a copy,
 * so that reading changes nothing, and sees the creature as it was at one moment.
 */
#ifndef CC_STATE_H
#define CC_STATE_H

#include "events/room.h"

typedef struct {
    VALUE statuses; /* Symbols, in an Array that never changes */
    uint64_t flags; /* a bit for each of the room's */
    uint64_t look;  /* how many times the creature had been read by then */
    bool tagged;    /* as the record was then */
    bool timed;     /* time alone could change it */
    bool from_game; /* it has ever had a tag, so `hit_points` is no estimate */
    enum { CC_HAS_HIT_POINTS, CC_NO_HIT_POINTS, CC_NOT_ASKED } hit_points;
    /* The details, or false if they were not read. An assess replaces both of the last two. */
    VALUE current_hp, assessed_at, conditions;
} cc_state;

/* A creature as listeners last heard of it. */
typedef struct {
    VALUE self; /* whoever uses a record across a call into Ruby keeps this on the stack */
    cc_room *room;
    VALUE creature;
    cc_state state;
    bool present;     /* from its `entered` to its `left` */
    bool newcomer;    /* neither a tag nor the end of a refresh has come since it entered */
    bool tagged;      /* a tag has been applied since then, or is what brings it in */
    bool seen_here;   /* it has been listed since the player last moved */
    bool returned;    /* its id was missing when it entered, so it was alive when last heard of */
    bool mourned;     /* a tag has killed it, and no whole room has shown it alive since */
    int writes, tags; /* under way */
    VALUE writer;     /* the thread that began the latest of those, or false */
    uint64_t looks;
} cc_record;

/* Returns the record at position `at` in the Array `records`. */
static inline cc_record *cc_record_at(VALUE records, long at)
{
    return RTYPEDDATA_DATA(RARRAY_AREF(records, at));
}

/*
 * Sets `state`, which holds the last one, to that of the creature of `record`. Returns false if a
 * tag is half applied. It runs a script's code only `by_listener`, on that script's thread.
 */
bool cc_read_state(cc_record *record, bool by_listener, cc_state *state);

/* Whether cc_read_state is sure not to call Ruby or raise for `record`. Neither does this. */
bool cc_reads_without_ruby(const cc_record *record);

#endif
