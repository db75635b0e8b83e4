/* Registering and finding creatures. Each of these honours an override, and may call Ruby. */
#ifndef CC_REGISTRY_H
#define CC_REGISTRY_H

#include "support/memo.h"

/* register: the creature, or nil. `noun` is Qundef where Lich leaves the argument out. */
VALUE cc_register(VALUE host, VALUE name, VALUE id, VALUE noun, cc_memo *memo);

/* []: the creature, or nil. */
VALUE cc_lookup(VALUE host, VALUE id);

/* clear_room: what it returns. */
VALUE cc_clear_room(VALUE host);

void cc_init_registry(void);

#endif
