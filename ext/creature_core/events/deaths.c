#include "events/deaths.h"

#include "support/ivars.h"

/* In a long stay, most of those who went out of sight have left for good. */
enum { MOST_MISSING = 1000 };

bool cc_shows_death(const cc_room *room, const cc_state *state)
{
    bool flagged = room->dead_flag >= 0 && ((state->flags >> room->dead_flag) & 1);
    return flagged || state->hit_points == CC_NO_HIT_POINTS;
}

bool cc_take_death(cc_record *record, const cc_state *now, bool first_tag)
{
    if (!cc_shows_death(record->room, now) || record->mourned) return false;

    bool found_so = first_tag || cc_shows_death(record->room, &record->state);
    if (found_so && !record->returned) return false;

    record->returned = false;
    record->mourned = now->from_game;
    return true;
}

/* It goes by the id, since Lich makes a new creature of a corpse that has another name. */
void cc_note_entry(cc_record *record)
{
    VALUE id = cc_get(record->creature, id);
    VALUE missing = record->room->missing_ids;
    cc_follow_moves(record->room);
    record->seen_here = true;
    for (long at = RARRAY_LEN(missing) - 1; at >= 0 && !record->returned; at--) {
        record->returned = RARRAY_AREF(missing, at) == id;
        if (record->returned) rb_ary_delete_at(missing, at);
    }
}

/* A corpse that a whole room shows alive has risen, or has given its id to another. */
void cc_note_listing(cc_record *record)
{
    record->seen_here = true;
    record->mourned &= cc_shows_death(record->room, &record->state);
}

void cc_note_exit(cc_record *record)
{
    VALUE id = cc_get(record->creature, id);
    VALUE missing = record->room->missing_ids;
    bool alive = !record->mourned && !cc_shows_death(record->room, &record->state);
    if (record->seen_here && alive && RB_FIXNUM_P(id)) rb_ary_push(missing, id);
    if (RARRAY_LEN(missing) > MOST_MISSING) rb_ary_shift(missing);
    record->seen_here = record->returned = record->mourned = false;
}

void cc_note_move(const cc_room *room)
{
    rb_ary_clear(room->missing_ids);
    for (long at = 0; at < RARRAY_LEN(room->records); at++) {
        cc_record_at(room->records, at)->seen_here = false;
    }
}

/* The parser makes this list anew at each move. */
void cc_follow_moves(cc_room *room)
{
    VALUE visit = cc_get(room->parser, arrival_pcs);
    if (visit == room->visit) return;

    room->visit = visit;
    cc_note_move(room);
}
