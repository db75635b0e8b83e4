#include "filters/identity.h"

#include "core/naming.h"
#include "support/collections.h"
#include "support/ivars.h"
#include "support/strings.h"

enum { LONGEST_NAME = 160 };

#define READ(it, METHOD, name)                                                                     \
    (cc_may_inline(it, GEMSTONE_##METHOD) || cc_may_inline(it, DRAGONREALMS_##METHOD)              \
         ? cc_get((it)->creature, name)                                                            \
         : cc_send((it)->creature, #name))

bool cc_has_id(const cc_receiver *it, VALUE ids)
{
    VALUE id = READ(it, ID, id);
    return RB_FIXNUM_P(id) ? cc_has_identical(ids, id) : cc_list_includes(ids, id);
}

static bool is_simple(VALUE text)
{
    return cc_is_string(text) && cc_length(text) <= LONGEST_NAME && cc_is_ascii(text);
}

/* No call into Ruby. */
static bool has_entry(VALUE plain, cc_text name, cc_span words, bool or_phrase)
{
    for (long at = 0; at < RARRAY_LEN(plain); at++) {
        VALUE entry = RARRAY_AREF(plain, at);
        size_t length = cc_length(entry);
        if (length == cc_span_length(words)
                ? memcmp(name + words.start, cc_bytes(entry), length) == 0
                : or_phrase && cc_has_phrase(name, words, cc_bytes(entry), length))
            return true;
    }
    return false;
}

/* Most names are ruled out by their last letter, which spares simplifying them. */
static bool may_list(VALUE plain, VALUE name)
{
    unsigned char last = cc_length(name) > 0 ? cc_lower(cc_bytes(name)[cc_length(name) - 1]) : 0;
    if (!cc_is_letter(last)) return true;

    for (long at = 0; at < RARRAY_LEN(plain); at++) {
        VALUE entry = RARRAY_AREF(plain, at);
        if (cc_bytes(entry)[cc_length(entry) - 1] == last) return true;
    }
    return false;
}

static bool lists_name(VALUE plain, VALUE name, bool or_phrase)
{
    if (NIL_P(name)) return false;
    if (is_simple(name)) {
        if (!or_phrase && !may_list(plain, name)) return false;

        unsigned char copy[LONGEST_NAME];
        return has_entry(plain, copy, cc_simplify_name(cc_bytes(name), cc_length(name), copy),
                         or_phrase);
    }
    VALUE copy = rb_str_to_str(cc_send1(cc_native, "simplify_name", name));
    bool listed = has_entry(plain, cc_bytes(copy), cc_whole(copy), or_phrase);
    RB_GC_GUARD(copy);
    return listed;
}

bool cc_is_named(const cc_receiver *it, VALUE plain)
{
    return lists_name(plain, READ(it, NOUN, noun), false) ||
           lists_name(plain, READ(it, NAME, name), false);
}

/* matches? lowers the case of a noun, and does not trim it. */
static bool lists_linked_noun(VALUE plain, VALUE noun)
{
    unsigned char copy[LONGEST_NAME];
    cc_text bytes = cc_bytes(noun);
    for (size_t at = 0, length = cc_length(noun); at < length; at++) copy[at] = cc_lower(bytes[at]);
    return has_entry(plain, copy, cc_whole(noun), false);
}

bool cc_matches_entry(const cc_receiver *it, VALUE lists)
{
    VALUE plain = rb_ary_entry(lists, 1);
    VALUE name = cc_get(it->creature, name);
    VALUE noun =
        RTEST(cc_get(it->creature, noun_from_server)) ? cc_get(it->creature, noun) : Qundef;
    bool simple = (NIL_P(name) || is_simple(name)) && (noun == Qundef || is_simple(noun));
    if (cc_may_inline(it, MATCHES) && !NIL_P(plain) && simple) {
        return (noun != Qundef && lists_linked_noun(plain, noun)) || lists_name(plain, name, true);
    }
    VALUE entries = rb_ary_entry(lists, 0);
    for (long at = 0; at < RARRAY_LEN(entries); at++) {
        if (RTEST(cc_send1(it->creature, "matches?", RARRAY_AREF(entries, at)))) return true;
    }
    return false;
}
