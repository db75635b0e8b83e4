/* Notes when a room is emptied, and when it is whole again. */
#ifndef CC_REFRESH_H
#define CC_REFRESH_H

#include "events/room.h"

/* The roster of `room` is whole. This and cc_note_clearing are guarded. */
void cc_end_refresh(cc_room *room);

/* Whether Lich's parser has read a prompt since the last refresh began. No call into Ruby. */
bool cc_prompted_since_refresh(const cc_room *room);

/* `host` is about to empty its roster, or else has `forgotten` every creature. */
void cc_note_clearing(VALUE host, bool forgotten);

void cc_init_refresh(void);

#endif
