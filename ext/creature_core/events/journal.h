/*
 * Follows each game's room, once a script has asked for it: when its roster is whole and, while an
 * inbox is open, who is in it. It takes no lock. Native::Journal has its methods, each of which
 * takes a host. Native methods report through support/observer.h, and Ruby ones through Room::Taps.
 */
#ifndef CC_JOURNAL_H
#define CC_JOURNAL_H

void cc_init_journal(void);

#endif
