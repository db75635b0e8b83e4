/* Registering and finding creatures. Each of these honours an override, and may call Ruby. */
#ifndef CC_REGISTRY_H
#define CC_REGISTRY_H

#include "support/memo.h"

/*
 * Returns `host`.register(`name`, `id`, `noun`): the creature, or nil. `noun` is Qundef where Lich
 * leaves that argument out. `memo` supplies the time.
 */
VALUE cc_register(VALUE host, VALUE name, VALUE id, VALUE noun, cc_memo *memo);

/* Returns `host`[`id`]: the creature, or nil. */
VALUE cc_lookup(VALUE host, VALUE id);

/* Empties the roster of `host`, and returns what its clear_room would. */
VALUE cc_clear_room(VALUE host);

void cc_init_registry(void);

#endif
