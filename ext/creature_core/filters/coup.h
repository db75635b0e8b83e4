/* Whether a GemStone creature is weak enough for a coup de grace. */
#ifndef CC_COUP_H
#define CC_COUP_H

void cc_init_coup(void);

#endif
