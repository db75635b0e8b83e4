/* When a creature's death is news, as spec/room/events/death_model.rb defines. */
#ifndef CC_DEATHS_H
#define CC_DEATHS_H

#include "events/state.h"

/* Whether a creature in `state` is dead. Nothing in this file calls Ruby. */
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

/* Calls cc_note_move if Lich's parser has read a move since last time. */
void cc_follow_moves(cc_room *room);

#endif
