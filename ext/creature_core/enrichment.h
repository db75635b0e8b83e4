/* What DragonRealms' assess rows add to a creature. */
#ifndef CC_ENRICHMENT_H
#define CC_ENRICHMENT_H

#include "clock.h"

/* feed_assess, honouring an override. */
VALUE cc_feed_assess(VALUE creature, VALUE entry, cc_once *once);

void cc_init_enrichment(void);

#endif
