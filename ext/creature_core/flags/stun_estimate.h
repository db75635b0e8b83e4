/* How much longer a GemStone creature is expected to stay stunned. */
#ifndef CC_STUN_ESTIMATE_H
#define CC_STUN_ESTIMATE_H

void cc_init_stun_estimate(void);

#endif
