#include "filters/matches.h"

#include "core/naming.h"
#include "support/ivars.h"

/* NAME_ARTICLE */
static VALUE article;
bool cc_article_is_usual;

static bool is_noun(VALUE noun, cc_text entry, size_t length)
{
    size_t at = 0;
    if (cc_length(noun) != length) return false;

    while (at < length && cc_lower(cc_bytes(noun)[at]) == entry[at]) at++;
    return at == length;
}

/* Each String is simple, or else nil if the creature has none. No call into Ruby. */
static bool matches_simply(VALUE entry, VALUE linked_noun, VALUE name)
{
    unsigned char entry_copy[CC_LONGEST_SIMPLE_NAME];
    cc_span span = cc_simplify_name(cc_bytes(entry), cc_length(entry), entry_copy);
    cc_text wanted = entry_copy + span.start;
    size_t length = cc_span_length(span);
    if (length == 0) return false;
    if (!NIL_P(linked_noun) && is_noun(linked_noun, wanted, length)) return true;
    if (NIL_P(name)) return false;

    unsigned char copy[CC_LONGEST_SIMPLE_NAME];
    cc_span words = cc_simplify_name(cc_bytes(name), cc_length(name), copy);
    return cc_are_words(copy, words, wanted, length) || cc_has_phrase(copy, words, wanted, length);
}

/* A match made from C would set $~ in whichever Ruby method called us. */
static VALUE ask_for_words(VALUE text)
{
    text = cc_send(cc_send(cc_send(text, "to_s"), "strip"), "downcase");
    return cc_send2(cc_native, "without", article, cc_send1(text, "squeeze", cc_literal(" ")));
}

static VALUE between_spaces(VALUE words)
{
    return rb_str_cat_cstr(rb_str_append(rb_utf8_str_new_cstr(" "), rb_obj_as_string(words)), " ");
}

CC_APART static VALUE ask_if_matches(VALUE creature, VALUE entry)
{
    VALUE wanted = ask_for_words(entry);
    if (RTEST(cc_send(wanted, "empty?"))) return Qfalse;
    if (RTEST(cc_get(creature, noun_from_server)) &&
        RTEST(rb_equal(cc_send(cc_get(creature, noun), "downcase"), wanted))) {
        return Qtrue;
    }
    VALUE whole = ask_for_words(cc_get(creature, name));
    if (RTEST(cc_send(whole, "empty?"))) return Qfalse;
    if (RTEST(rb_equal(whole, wanted))) return Qtrue;
    if (!RTEST(cc_send1(wanted, "include?", cc_literal(" ")))) return Qfalse;
    return cc_send1(between_spaces(whole), "include?", between_spaces(wanted));
}

static VALUE creature_matches(VALUE creature, VALUE entry)
{
    VALUE text = RB_SYMBOL_P(entry) ? rb_sym2str(entry) : entry;
    bool linked = RTEST(cc_get(creature, noun_from_server));
    VALUE noun = linked ? cc_get(creature, noun) : Qnil;
    VALUE name = cc_get(creature, name);
    bool simple = cc_article_is_usual && cc_is_simple_name(text) &&
                  (!linked || cc_is_simple_name(noun)) && (NIL_P(name) || cc_is_simple_name(name));
    return simple ? cc_boolean(matches_simply(text, noun, name)) : ask_if_matches(creature, entry);
}

static VALUE native_bind_article(VALUE native, VALUE pattern, VALUE usual)
{
    cc_article_is_usual = RTEST(usual);
    return article = pattern;
}

void cc_init_matches(void)
{
    cc_keep(&article, Qnil);
    rb_define_singleton_method(cc_native, "bind_article", native_bind_article, 2);
    rb_define_method(cc_method_set("DragonRealmsMethods"), "matches?", creature_matches, 1);
}
