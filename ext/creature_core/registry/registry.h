/* Registering and finding creatures. Each of these honours an override, and may call Ruby. */
#ifndef CC_REGISTRY_H
#define CC_REGISTRY_H

#include "support/memo.h"

/*
 * Returns `host`.register(`name`, `id`, `noun`): the creature, or nil. `noun` is Qundef where Lich
 * leaves that argument out. `memo` supplies the time.
 */
VALUE cc_register(VALUE host, VALUE name, VALUE id, VALUE noun, cc_memo *memo);

/* cc_register with no noun, if the id cache shows `id` in the room already; otherwise Qundef. */
VALUE cc_register_if_present(VALUE host, VALUE name, VALUE id, cc_memo *memo);

/* Returns `host`[`id`]: the creature, or nil. */
VALUE cc_lookup(VALUE host, VALUE id);

/* Empties the roster of `host`, and returns what its clear_room would. */
VALUE cc_clear_room(VALUE host);

/*
 * Called before clear_room empties the roster of `host`, and with `whole` after clear has. So a
 * room knows its last whole roster even though nothing is wrapped yet.
 */
extern void (*cc_on_clearing)(VALUE host, bool whole);

void cc_init_registry(void);

#endif
