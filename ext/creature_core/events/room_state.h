/* Native::RoomState, by which Ruby reads and changes a game's cc_room. */
#ifndef CC_ROOM_STATE_H
#define CC_ROOM_STATE_H

#include "support/ruby_calls.h"

void cc_init_room_state(void);

#endif
