/* Turns differences between states into events, as spec/room/events/model.rb defines. */
#ifndef CC_RECORDS_H
#define CC_RECORDS_H

#include "events/state.h"

/* Returns the record of `creature` in `room`. A new one is blank and absent. No call into Ruby. */
cc_record *cc_record_for(cc_room *room, VALUE creature);

/* Updates `record`, and posts the differences if its creature is present. This is guarded. */
void cc_look(cc_record *record);

/* Has the creature of `record` enter, if it is among the Array `present` and has not yet. */
void cc_admit(cc_record *record, VALUE present);

/* Makes the Array `present` the whole of `room`, and looks at everyone. */
void cc_settle_records(cc_room *room, VALUE present);

/* Finds the changes in `room` that no method has reported. It runs on a listener's thread. */
void cc_look_again(const cc_room *room);

void cc_init_records(void);

#endif
