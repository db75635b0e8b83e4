/* What a creature's name and noun say about it. Rules that mention a start apply to every line. */
#ifndef CC_NAMING_H
#define CC_NAMING_H

#include "text.h"

/* The last run of ASCII letters, apostrophes and hyphens; empty if there is none. */
cc_span cc_find_noun(cc_text name, size_t length);

/* A name that starts with "animated" is a sorcerer's pet, except for the animated slush. */
bool cc_names_a_decoy(cc_text name, size_t length);

/* Arms, claws and the like that spells summon. */
bool cc_names_a_limb(cc_text noun, size_t length);

/* The kraken's tentacles are the limbs that can be fought. */
bool cc_names_a_kraken_tentacle(cc_text name, size_t length);

#endif
