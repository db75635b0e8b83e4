#include "filters/identity.h"

#include "core/naming.h"
#include "filters/matches.h"
#include "support/collections.h"
#include "support/ivars.h"
#include "support/strings.h"

/* The fields of a Room::NameList::Compiled. */
enum { PLAIN, PHRASES, READS_NAMES, AS_GIVEN, ALL_ASCII };

/* What else in a name may be on a list, besides the whole of it. */
typedef struct {
    bool noun;
    bool phrases;
} name_parts;

#define READ(it, METHOD, name)                                                                     \
    (cc_may_inline(it, GEMSTONE_##METHOD) || cc_may_inline(it, DRAGONREALMS_##METHOD)              \
         ? cc_get((it)->creature, name)                                                            \
         : cc_send((it)->creature, #name))

bool cc_has_id(const cc_receiver *it, VALUE ids)
{
    VALUE id = READ(it, ID, id);
    return RB_FIXNUM_P(id) ? cc_has_identical(ids, id) : cc_list_includes(ids, id);
}

static bool has_entry(VALUE plain, cc_text name, cc_span words)
{
    for (long at = 0; at < RARRAY_LEN(plain); at++) {
        VALUE entry = RARRAY_AREF(plain, at);
        if (cc_are_words(name, words, cc_bytes(entry), cc_length(entry))) return true;
    }
    return false;
}

static bool has_phrase(VALUE phrases, cc_text name, cc_span words)
{
    for (long at = 0; at < RARRAY_LEN(phrases); at++) {
        VALUE phrase = RARRAY_AREF(phrases, at);
        if (cc_has_phrase(name, words, cc_bytes(phrase), cc_length(phrase))) return true;
    }
    return false;
}

/* No call into Ruby. */
static bool lists_words(VALUE list, cc_text name, cc_span words, name_parts parts)
{
    VALUE plain = RARRAY_AREF(list, PLAIN);
    if (has_entry(plain, name, words)) return true;
    if (parts.phrases && has_phrase(plain, name, words)) return true;
    return parts.noun && (has_entry(plain, name, cc_find_listed_noun(name, words)) ||
                          has_phrase(RARRAY_AREF(list, PHRASES), name, words));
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

static bool lists_name(VALUE list, VALUE name, name_parts parts)
{
    if (NIL_P(name)) return false;
    if (cc_is_simple_name(name)) {
        if (!parts.noun && !parts.phrases && !may_list(RARRAY_AREF(list, PLAIN), name))
            return false;

        unsigned char copy[CC_LONGEST_SIMPLE_NAME];
        cc_span words = cc_simplify_name(cc_bytes(name), cc_length(name), copy);
        return lists_words(list, copy, words, parts);
    }
    VALUE copy = rb_str_to_str(cc_send1(cc_native, "simplify_any_name", name));
    bool listed = lists_words(list, cc_bytes(copy), cc_whole(copy), parts);
    RB_GC_GUARD(copy);
    return listed;
}

static bool asks_matches(const cc_receiver *it, VALUE entries)
{
    for (long at = 0; at < RARRAY_LEN(entries); at++) {
        if (RTEST(cc_send1(it->creature, "matches?", RARRAY_AREF(entries, at)))) return true;
    }
    return false;
}

/* `name` is what the creature's reader gave. */
static bool is_listed(const cc_receiver *it, VALUE name, VALUE list)
{
    /* All that Lich's matches? adds is phrases. It reads the variables, and not their readers. */
    bool inlined = RTEST(RARRAY_AREF(list, ALL_ASCII)) && cc_article_is_usual &&
                   cc_may_inline(it, MATCHES) && cc_may_inline(it, DRAGONREALMS_NAME) &&
                   cc_may_inline(it, DRAGONREALMS_NOUN) && (NIL_P(name) || cc_is_simple_name(name));
    VALUE noun = READ(it, NOUN, noun);
    name_parts parts = {NIL_P(noun) || RTEST(RARRAY_AREF(list, READS_NAMES)), inlined};
    return lists_name(list, noun, (name_parts){0}) || lists_name(list, name, parts) ||
           (!inlined && asks_matches(it, RARRAY_AREF(list, AS_GIVEN)));
}

static bool is_no_name(VALUE name)
{
    return RB_TYPE_P(name, T_STRING) ? cc_names_nothing(cc_bytes(name), cc_length(name))
                                     : NIL_P(name);
}

bool cc_is_unnamed(const cc_receiver *it, VALUE unused)
{
    return is_no_name(READ(it, NAME, name));
}

bool cc_is_named(const cc_receiver *it, VALUE list)
{
    return is_listed(it, READ(it, NAME, name), list);
}

bool cc_is_unlisted(const cc_receiver *it, VALUE list)
{
    if (RARRAY_LEN(RARRAY_AREF(list, PLAIN)) == 0) return true;

    VALUE name = READ(it, NAME, name);
    return !is_no_name(name) && !is_listed(it, name, list);
}

/* Native.simplify_name(name) gives a new String in the same encoding. It folds ASCII alone. */
static VALUE native_simplify_name(VALUE native, VALUE name)
{
    StringValue(name);
    rb_must_asciicompat(name);
    VALUE plain = rb_enc_str_new(NULL, RSTRING_LEN(name), rb_enc_get(name));
    unsigned char *bytes = (unsigned char *)RSTRING_PTR(plain);
    cc_span words = cc_simplify_name(cc_bytes(name), cc_length(name), bytes);
    memmove(bytes, bytes + words.start, cc_span_length(words));
    rb_str_set_len(plain, (long)cc_span_length(words));
    RB_ENC_CODERANGE_CLEAR(plain);
    return plain;
}

void cc_init_identity(void)
{
    rb_define_singleton_method(cc_native, "simplify_name", native_simplify_name, 1);
}
