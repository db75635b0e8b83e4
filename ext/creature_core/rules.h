/* Which step of Lich's history each unit follows. docs/lich-versions.md describes the steps. */
#ifndef CC_RULES_H
#define CC_RULES_H

#include "creature_core.h"

typedef enum { CC_STEP_5_20, CC_STEP_A, CC_STEP_B, CC_STEP_C, CC_STEP_D, CC_STEP_E } cc_step;

typedef struct {
    cc_step registry;   /* B: creatures age by their last sighting */
    cc_step statuses;   /* A: names are lower case, and timers can be extended */
    cc_step snapshots;  /* B: a tag is a sighting. C: it has health. D: hostility is remembered */
    cc_step hostiles;   /* D: once-hostile and untagged creatures can be targets */
    cc_step hit_points; /* C: the server's figures come first, and there is no floor */
    cc_step feeds;      /* E: the server's noun comes first */
} cc_rule_steps;

extern cc_rule_steps cc_rules;

void cc_init_rules(void);

#endif
