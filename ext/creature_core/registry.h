/* Registering and finding creatures. The cc_ functions honour overrides of the method they name. */
#ifndef CC_REGISTRY_H
#define CC_REGISTRY_H

#include "clock.h"

/* `noun` is Qundef where Lich leaves the argument out. */
VALUE cc_register(VALUE host, VALUE name, VALUE id, VALUE noun, cc_once *once);
VALUE cc_lookup(VALUE host, VALUE id);
VALUE cc_clear_room(VALUE host);
bool cc_is_full(VALUE host);
void cc_touch_seen(VALUE creature, cc_once *once);

void cc_init_registry(void);

#endif
