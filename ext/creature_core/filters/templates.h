/* A GemStone creature's template, and the files that templates come from. */
#ifndef CC_TEMPLATES_H
#define CC_TEMPLATES_H

#include "support/ivars.h"
#include "support/overrides.h"

/* Lich::Gemstone, once it has been bound. */
extern VALUE cc_gemstone_namespace;

/* Returns the template of the creature in `it`, honouring overrides. May call Ruby. */
static inline VALUE cc_template_of(const cc_receiver *it)
{
    bool remembered = cc_may_inline(it, TEMPLATE) && cc_has(it->creature, template_looked_up);
    return remembered ? cc_get(it->creature, template) : cc_send(it->creature, "template");
}

void cc_init_templates(void);

#endif
