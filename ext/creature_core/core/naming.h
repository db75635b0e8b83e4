/* What a creature's name and noun say about it. Rules that mention a start apply to every line. */
#ifndef CC_NAMING_H
#define CC_NAMING_H

#include "text.h"

/*
 * Returns the last run of ASCII letters, apostrophes and hyphens in the `length` bytes of `name`.
 * The span is empty if there is none.
 */
cc_span cc_find_noun(cc_text name, size_t length);

/*
 * Whether the `length` bytes of `name` start with "animated", which marks a sorcerer's pet. The
 * animated slush is the exception.
 */
bool cc_names_a_decoy(cc_text name, size_t length);

/* Whether the `length` bytes of `noun` are an arm, a claw or the like, which spells summon. */
bool cc_names_a_limb(cc_text noun, size_t length);

/* Whether the `length` bytes of `name` are a kraken's tentacle, the one limb that can be fought. */
bool cc_names_a_kraken_tentacle(cc_text name, size_t length);

/*
 * Writes the `length` bytes of `name` to `plain`, which has room for them: trimmed, in lower case,
 * and with single spaces. Returns the span of `plain` that follows any article.
 */
cc_span cc_simplify_name(cc_text name, size_t length, unsigned char *plain);

/* Whether the `length` bytes of `name` are blank, or are an article and no more. */
bool cc_names_nothing(cc_text name, size_t length);

/*
 * Returns the noun within `span` of a simplified `name`, as DragonRealms' ignore lists find it: the
 * last word before any "with" or "glowing with".
 */
cc_span cc_find_listed_noun(cc_text name, cc_span span);

/* Whether the `length` bytes of `words` are all of `span` of `name`. */
static inline bool cc_are_words(cc_text name, cc_span span, cc_text words, size_t length)
{
    return length == cc_span_length(span) && cc_same_bytes(name + span.start, words, length);
}

/* Whether the `length` bytes of `phrase` are two or more whole words within `span` of `name`. */
bool cc_has_phrase(cc_text name, cc_span span, cc_text phrase, size_t length);

#endif
