/*
 * DragonRealms' matches?: whether some words are a creature's whole name, a phrase in it, or its
 * link's noun. A noun that was only derived does not count: a leopard "with blue eyes" is no
 * "eyes".
 */
#ifndef CC_MATCHES_H
#define CC_MATCHES_H

#include "support/strings.h"

enum { CC_LONGEST_SIMPLE_NAME = 160 };

/* Whether Lich's NAME_ARTICLE matches just what cc_simplify_name drops. */
extern bool cc_article_is_usual;

/* Whether `text` is a String that cc_simplify_name reads as Ruby would. No call into Ruby. */
static inline bool cc_is_simple_name(VALUE text)
{
    return cc_is_string(text) && cc_length(text) <= CC_LONGEST_SIMPLE_NAME && cc_is_ascii(text);
}

void cc_init_matches(void);

#endif
