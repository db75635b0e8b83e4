/*
 * Each game's room, as its listeners know it. A wrapper reports each write (wrappers.c), the
 * creature's state is read (state.c), and how that differs from its record goes to the inboxes
 * (records.c). Nothing in events/ takes a lock, and each function may call Ruby unless it says
 * otherwise.
 */
#ifndef CC_ROOM_H
#define CC_ROOM_H

#include "support/overrides.h"

enum { CC_GEMSTONE, CC_DRAGONREALMS, CC_GAMES };

/* The parts of a state, each of which a script may override. Ruby has Native::STATE_PARTS. */
#define CC_STATE_PARTS(X)                                                                          \
    X(roster)                                                                                      \
    X(statuses)                                                                                    \
    X(flags)                                                                                       \
    X(hit_points)                                                                                  \
    X(dead)

#define CC_PART_NUMBER(name) CC_PART_##name,
typedef enum { CC_STATE_PARTS(CC_PART_NUMBER) CC_PART_COUNT } cc_state_part;

/* The latest refresh, which is when Lich empties the room and fills it again. */
typedef struct {
    VALUE before; /* the last whole roster while it is under way, and otherwise nil */
    VALUE thread;
    VALUE prompt; /* the parser's last, when it began */
    double began; /* in seconds since 1970 */
    uint64_t number;
} cc_refresh;

/* Ruby reaches this only through the methods of Native::RoomState. */
typedef struct {
    VALUE host; /* nil until a script first uses the room */
    VALUE facade, parser;
    VALUE inboxes, waiters; /* the journal's Arrays, which the C only reads */

    VALUE flags;       /* the Symbols that a state has a bit for */
    int dead_flag;     /* where :dead is among those, or else -1 */
    unsigned scripted; /* a bit for each part of a state that a script has overridden */
    bool detailed;     /* assesses are wrapped too, and states have their details */

    VALUE records;
    VALUE missing_ids;        /* of those who have gone out of sight alive during this visit */
    VALUE visit;              /* stands for the time since the player last moved */
    VALUE registering_thread; /* the one that is in a write by an unknown id, or false */

    cc_refresh refresh;
    VALUE parser_thread; /* a refresh on this one will be told when it ends */
} cc_room;

extern cc_room cc_rooms[CC_GAMES];

/* Whether a script has overridden that `part` of a state in `room`. No call into Ruby. */
static inline bool cc_is_scripted(const cc_room *room, cc_state_part part)
{
    return (room->scripted >> part) & 1;
}

/* Returns the room whose host, facade or creature is `receiver`; or NULL. No call into Ruby. */
cc_room *cc_room_of(VALUE receiver);

/* Returns the roster of `room` as a new Array of creatures. */
VALUE cc_present(const cc_room *room);

/* Returns the creature that `room` has under `id`, or nil. It guards its own calls into Ruby. */
VALUE cc_known_by(const cc_room *room, VALUE id);

void cc_init_room(void);

#endif
