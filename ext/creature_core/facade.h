/* The Creature modules' busiest methods, which go straight to their game's host class. */
#ifndef CC_FACADE_H
#define CC_FACADE_H

void cc_init_facade(void);

#endif
