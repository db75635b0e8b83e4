/* Whether a creature is one that a query names. These honour overrides, and may call Ruby. */
#ifndef CC_IDENTITY_H
#define CC_IDENTITY_H

#include "support/overrides.h"

/* Whether the id of the creature in `it` is in the Array `ids`. */
bool cc_has_id(const cc_receiver *it, VALUE ids);

/* Whether its name is not known yet. */
bool cc_is_unnamed(const cc_receiver *it, VALUE unused);

/* Whether it is known to be on `list`, which Room::NameList has made. */
bool cc_is_named(const cc_receiver *it, VALUE list);

/* Whether it is known not to be on `list`. That takes a name, unless the list is empty. */
bool cc_is_unlisted(const cc_receiver *it, VALUE list);

void cc_init_identity(void);

#endif
