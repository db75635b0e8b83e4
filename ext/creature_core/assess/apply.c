#include "assess/apply.h"

#include "assess/parser.h"
#include "core/condition_scan.h"
#include "core/naming.h"
#include "filters/positions.h"
#include "flags/flag_tables.h"
#include "support/clock.h"
#include "support/collections.h"
#include "support/ivars.h"
#include "support/overrides.h"
#include "support/revisions.h"

/* An entry, and the values of as many keys as it has in the parser's order. Older parsers
 * leave out :noun, whose value is then Qundef. */
typedef struct {
    VALUE map;
    VALUE values[CC_KEY_self];
    int known;
} entry_reading;

static inline VALUE read_entry(const entry_reading *entry, int key)
{
    bool known = key < entry->known && entry->values[key] != Qundef;
    return known ? entry->values[key] : cc_map_get_symbol(entry->map, cc_entry_keys[key]);
}

#define entry_value(entry, key) read_entry(entry, CC_KEY_##key)

typedef struct {
    VALUE balance;
    VALUE conditions;
} condition_report;

static VALUE creature_derive_noun(VALUE creature, VALUE name)
{
    if (!RTEST(name)) return name;

    StringValue(name);
    VALUE marked = cc_mark_non_ascii(name);
    cc_span noun = cc_find_noun(cc_bytes(marked), cc_length(marked));
    return cc_span_length(noun) > 0 ? cc_slice(name, noun) : Qnil;
}

/* Words that <crtrStatus> also reports are left to it, since it is never stale. */
static bool is_tag_attribute(VALUE word)
{
    if (!cc_tables.all_flags_compiled) return RTEST(cc_send1(cc_tables.all_flags, "key?", word));
    return cc_number_in(&cc_tables.all_flag_names, word) != CC_NO_NAME;
}

/* Splits the first `length` bytes of `text`. */
static VALUE split_conditions(VALUE text, size_t length)
{
    VALUE marked = cc_mark_non_ascii(text);
    VALUE words = rb_ary_new();
    cc_span rest = {0, length};
    for (cc_span word; cc_next_condition(cc_bytes(marked), &rest, &word);) {
        rb_ary_push(words, cc_slice(text, word));
    }
    RB_GC_GUARD(marked);

    for (long at = 0; at < RARRAY_LEN(words); at++) {
        VALUE word = rb_str_to_str(RARRAY_AREF(words, at));
        if (is_tag_attribute(word)) rb_ary_delete_at(words, at--);
    }
    return words;
}

/* A match made from C would set $~ in whichever Ruby method called us. */
static condition_report read_with_pattern(VALUE status, VALUE host)
{
    if (cc_is_ascii(status) && cc_span_length(cc_strip(cc_bytes(status), cc_whole(status))) == 0) {
        return (condition_report){Qnil, rb_ary_new()};
    }
    VALUE pattern = cc_send(host, "balance_pattern");
    VALUE parts = rb_ary_to_ary(cc_send2(cc_native, "cut_balance", status, pattern));
    VALUE balance = rb_ary_entry(parts, 0);
    VALUE rest = rb_ary_entry(parts, 1);
    StringValue(rest);
    return (condition_report){balance, split_conditions(rest, cc_length(rest))};
}

static condition_report read_status(VALUE creature, VALUE status)
{
    if (!NIL_P(status) && !cc_is_string(status)) StringValue(status);
    if (NIL_P(status) || cc_is_foreign_blank(status)) return (condition_report){Qnil, rb_ary_new()};

    VALUE host = rb_obj_class(creature);
    if (!cc_inlines(host, BALANCE_PATTERN) || !cc_tables.balances_compiled) {
        return read_with_pattern(status, host);
    }

    VALUE marked = cc_mark_non_ascii(status);
    cc_balance found;
    if (!cc_find_balance(cc_bytes(marked), cc_whole(marked), &cc_tables.balances, &found)) {
        return (condition_report){Qnil, split_conditions(status, cc_length(status))};
    }
    VALUE balance = cc_slice(status, found.level);
    if (found.phrase.end == cc_length(status)) {
        return (condition_report){balance, split_conditions(status, found.phrase.start)};
    }
    VALUE rest = cc_cut_out(status, found.phrase);
    return (condition_report){balance, split_conditions(rest, cc_length(rest))};
}

static VALUE creature_parse_assess_status(VALUE creature, VALUE status)
{
    condition_report report = read_status(creature, status);
    return rb_assoc_new(report.balance, report.conditions);
}

static condition_report parse_status(VALUE creature, VALUE status)
{
    if (cc_inlines(creature, PARSE_ASSESS_STATUS)) return read_status(creature, status);

    VALUE pair = rb_ary_to_ary(cc_send1(creature, "parse_assess_status", status));
    return (condition_report){rb_ary_entry(pair, 0), rb_ary_entry(pair, 1)};
}

static VALUE in_lower_case(VALUE name)
{
    if (!cc_is_string(name) || !cc_is_ascii(name))
        return cc_send(cc_send(name, "to_s"), "downcase");

    VALUE copy = cc_slice(name, cc_whole(name));
    unsigned char *bytes = (unsigned char *)RSTRING_PTR(copy);
    for (size_t at = 0, length = cc_length(copy); at < length; at++)
        bytes[at] = cc_lower(bytes[at]);
    return copy;
}

static const entry_reading *read_in_order(VALUE map, entry_reading *entry)
{
    cc_pair_buffer buffer;
    cc_pairs pairs = cc_is_hash(map) ? cc_read_pairs(map, buffer) : (cc_pairs){0};
    int key = 0;
    for (long at = 0; key < CC_KEY_self && at < pairs.count; key++) {
        bool found = cc_key_at(&pairs, at) == cc_entry_keys[key];
        if (!found && key != CC_KEY_noun) break;

        entry->values[key] = found ? cc_value_at(&pairs, at++) : Qundef;
    }
    entry->map = map;
    entry->known = key;
    return entry;
}

static VALUE derive_noun(VALUE creature, VALUE name)
{
    return cc_inlines(creature, DERIVE_NOUN) ? creature_derive_noun(creature, name)
                                             : cc_send1(creature, "derive_noun", name);
}

static VALUE creature_resolve_noun(VALUE creature, VALUE linked, VALUE name)
{
    VALUE noun = cc_stripped_or_nil(linked);
    return NIL_P(noun) ? derive_noun(creature, name) : noun;
}

static void write_linked_noun(VALUE creature, VALUE linked, VALUE name)
{
    VALUE noun = cc_inlines(creature, RESOLVE_NOUN)
                     ? creature_resolve_noun(creature, linked, name)
                     : cc_send2(creature, "resolve_noun", linked, name);
    cc_set(creature, noun, noun);

    /* No source of server_noun? has been found, so it is always called and never guessed at. */
    cc_set(creature, noun_from_server, cc_send1(creature, "server_noun?", linked));
}

static void write_name(VALUE creature, const entry_reading *entry, VALUE given)
{
    VALUE name = in_lower_case(given);
    cc_set(creature, name, name);
    if (cc_follows(FEED_ASSESS, link_nouns)) {
        write_linked_noun(creature, entry_value(entry, noun), name);
    } else {
        cc_set(creature, noun, derive_noun(creature, name));
    }
    cc_set(creature, name_from_assess, Qtrue);
}

static void write_position(VALUE creature, const entry_reading *entry)
{
    cc_set(creature, relation, entry_value(entry, relation));
    cc_set(creature, range, entry_value(entry, range));
    cc_set(creature, target_id, entry_value(entry, target_id));
    cc_set(creature, target, entry_value(entry, target));
    cc_set(creature, target_number, entry_value(entry, target_number));
}

/* In Lich's order, so that a helper that is Ruby's finds the creature as it would there. */
static VALUE write_details(VALUE creature, const entry_reading *entry, cc_memo *memo)
{
    cc_set(creature, assess_number, entry_value(entry, number));
    cc_set(creature, assess_status, entry_value(entry, status));

    condition_report report = parse_status(creature, entry_value(entry, status));
    cc_set(creature, balance, report.balance);
    cc_set(creature, conditions, report.conditions);
    write_position(creature, entry);

    VALUE now = cc_time_now(memo);
    cc_set(creature, enriched_at, now);
    cc_note_assess_row(creature);
    return now;
}

static VALUE enrich(VALUE creature, VALUE map, cc_memo *memo)
{
    entry_reading reading;
    const entry_reading *entry = read_in_order(map, &reading);

    VALUE name = entry_value(entry, name);
    if (RTEST(name)) write_name(creature, entry, name);
    return write_details(creature, entry, memo);
}

VALUE cc_feed_assess(VALUE creature, VALUE entry, cc_memo *memo)
{
    if (!cc_inlines(creature, FEED_ASSESS)) return cc_send1(creature, "feed_assess", entry);
    return enrich(creature, entry, memo);
}

static VALUE creature_feed_assess(VALUE creature, VALUE entry)
{
    return enrich(creature, entry, &(cc_memo){0});
}

/* The end of a feed_assess that is otherwise Lich's. */
static VALUE native_apply_assess_details(VALUE native, VALUE creature, VALUE map)
{
    entry_reading reading;
    return write_details(creature, read_in_order(map, &reading), &(cc_memo){0});
}

void cc_init_assess_apply(void)
{
    rb_define_singleton_method(cc_native, "apply_assess_details", native_apply_assess_details, 2);

    VALUE methods = cc_method_set("DragonRealmsMethods");
    rb_define_method(methods, "feed_assess", creature_feed_assess, 1);
    rb_define_private_method(methods, "parse_assess_status", creature_parse_assess_status, 1);
    rb_define_private_method(methods, "derive_noun", creature_derive_noun, 1);
    rb_define_private_method(methods, "resolve_noun", creature_resolve_noun, 2);
}
