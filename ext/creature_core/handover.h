/* Moves a host's contents between its native store and Lich's instance variables, atomically. */
#ifndef CC_HANDOVER_H
#define CC_HANDOVER_H

#include "store.h"

#define CC_INSTANCES_VARIABLE rb_intern("@instances")
#define CC_ROSTER_VARIABLE rb_intern("@current_room_ids")
#define CC_PREVIOUS_VARIABLE rb_intern("@previous_room_ids")

/* The host's store, made now if it has none. */
cc_store *cc_own_store(VALUE host);

void cc_hand_to_ruby(VALUE host, cc_whereabouts reason);

/* Returns to the store if only an oversized id, now gone, was keeping the contents out. */
void cc_retry_store(VALUE host);

/* The variables themselves, made empty if unset. */
VALUE cc_instances_variable(VALUE host);
VALUE cc_roster_variable(VALUE host);

void cc_init_handover(void);

#endif
