/*
 * The native half of Room::Journal. A wrapper reports each write; the creature's state is read; and
 * how that differs from its record goes to the inboxes. Nothing here takes a lock, and each
 * function may call Ruby unless it says otherwise.
 */
#ifndef CC_EVENTS_H
#define CC_EVENTS_H

#include "support/overrides.h"

enum { CC_GEMSTONE, CC_DRAGONREALMS, CC_GAMES };

/* In the order of Readers#parts, and of Subscription::ALL_TYPES. */
enum { CC_ROSTER, CC_STATUS_LIST, CC_FLAGS, CC_HIT_POINTS, CC_DEAD };
enum {
    CC_ENTERED,
    CC_LEFT,
    CC_DIED,
    CC_STATUS_ADDED,
    CC_STATUS_REMOVED,
    CC_FLAG_CHANGED,
    CC_ASSESSED,
    CC_HP_CHANGED
};

/* A game's journal, or nil, and a copy of those of its variables that every write needs. */
typedef struct {
    VALUE journal, host, facade, inboxes, waiters, records, flags;
    VALUE missing_ids; /* of those who have gone out of sight alive since the player last moved */
    unsigned scripted; /* a bit for each part of a state that a script has overridden */
    int dead_flag;     /* where :dead is among the flags, or else -1 */
    bool detailed;     /* assesses are wrapped too, and states have their details */
    VALUE maker;       /* the thread that is in a write by an unknown id, or false */
} cc_room;

extern cc_room cc_rooms[CC_GAMES];

#define cc_is_scripted(room, part) (((room)->scripted >> (part)) & 1)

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

/* Returns the record at position `at` in the Array `list`. */
#define CC_RECORD_AT(list, at) ((cc_record *)RTYPEDDATA_DATA(RARRAY_AREF(list, at)))

/* Returns the room whose host, facade or creature is `receiver`; or NULL. No call into Ruby. */
cc_room *cc_room_of(VALUE receiver);

/* Returns the roster of `room` as a new Array of creatures. */
VALUE cc_present(const cc_room *room);

/* Returns the creature that `room` has under `id`, or nil. It guards its own calls into Ruby. */
VALUE cc_known_by(const cc_room *room, VALUE id);

/*
 * Runs `step`(`context`). An error in it goes to the inboxes of `room`, and no further. Another
 * thread's Thread#raise is put off until the step is over, and then comes out of this function.
 */
void cc_guard(const cc_room *room, VALUE (*step)(VALUE), void *context);

/* The roster of `host` is about to be emptied, or else is `whole`. This is guarded. */
void cc_note_refresh(VALUE host, bool whole);

/* The same, or else `host` has `forgotten` every creature, and is as if in a new room. */
void cc_note_clearing(VALUE host, bool forgotten);

/* Calls cc_note_move if Lich's parser has read a move since last time. No call into Ruby. */
void cc_follow_moves(const cc_room *room);

/*
 * Sets `state`, which holds the last one, to that of the creature of `record`. Returns false if a
 * tag is half applied. It runs a script's code only `by_listener`, on that script's thread.
 */
bool cc_read_state(cc_record *record, bool by_listener, cc_state *state);

/* Whether cc_read_state is sure not to call Ruby or raise for `record`. Neither does this. */
bool cc_reads_without_ruby(const cc_record *record);

/* Returns the record of `creature` in `room`. A new one is blank and absent. No call into Ruby. */
cc_record *cc_record_for(cc_room *room, VALUE creature);

/* Updates `record`, and posts the differences if its creature is present. This is guarded. */
void cc_look(cc_record *record);

/* Has the creature of `record` enter, if it is among the Array `present` and has not yet. */
void cc_admit(cc_record *record, VALUE present);

/* Makes the Array `present` the whole of `room`, and looks at everyone. */
void cc_settle_records(cc_room *room, VALUE present);

/* Whether a creature in `state` is dead. This and the next five make no call into Ruby. */
bool cc_shows_death(const cc_room *room, const cc_state *state);

/*
 * Whether `now`, the next state of `record`, has a death to tell of. That is then taken as told.
 * `first_tag` is whether the state is from a newcomer's first tag.
 */
bool cc_take_death(cc_record *record, const cc_state *now, bool first_tag);

/* The creature of `record` has entered, is in a whole room, or is leaving. */
void cc_note_entry(cc_record *record);
void cc_note_listing(cc_record *record);
void cc_note_exit(cc_record *record);

/* The player has moved, so that nobody whom `room` has is known to be here. */
void cc_note_move(const cc_room *room);

/* Counts a change and wakes whoever is waiting. No call into Ruby, and no switch of threads. */
void cc_announce_change(void);

void cc_init_waiting(void);
void cc_init_guard(void);
void cc_init_room(void);
void cc_init_records(void);
void cc_init_wrappers(void);

#endif
