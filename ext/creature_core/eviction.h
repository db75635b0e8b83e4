/* Dropping old creatures: by age until step B, and by last sighting from then on. */
#ifndef CC_EVICTION_H
#define CC_EVICTION_H

#include "clock.h"

/* Tries to make a full registry take one more. False if it is still full. */
bool cc_make_room(VALUE host, cc_once *once);

void cc_housekeep(VALUE host, cc_once *once);

void cc_init_eviction(void);

#endif
