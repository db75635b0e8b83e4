/* What a GemStone creature's last unarmed fight left, for as long as that is fresh. */
#ifndef CC_UNARMED_COMBAT_H
#define CC_UNARMED_COMBAT_H

void cc_init_unarmed_combat(void);

#endif
