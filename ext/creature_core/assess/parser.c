#include "assess/parser.h"

#include "core/assess_scan.h"
#include "core/decimal.h"
#include "support/collections.h"
#include "support/new_array.h"
#include "support/revisions.h"
#include "support/strings.h"

VALUE cc_entry_keys[CC_KEY_COUNT];

static VALUE ranges[CC_RANGE_COUNT];

static cc_hash_model entry, entry_with_noun;

/* The original, for slicing, and its marked twin, for scanning. */
typedef struct {
    VALUE string;
    VALUE marked;
    cc_span span;
} line;

static line read_line(VALUE string)
{
    VALUE marked = cc_mark_non_ascii(string);
    return (line){string, marked, cc_strip(cc_bytes(marked), cc_whole(marked))};
}

/* A hint at the very end cannot change what the row says, so it is left where it is. */
static line without_face_hint(line whole)
{
    cc_span hint = cc_find_face_hint(cc_bytes(whole.marked), whole.span);
    return hint.end < whole.span.end ? read_line(cc_cut_out(whole.string, hint)) : whole;
}

/* An Integer or nil; or the digits themselves, if there are too many to read here. */
static VALUE take_number(VALUE string, cc_span digits)
{
    if (cc_span_length(digits) == 0) return Qnil;

    int64_t number = 0;
    bool fits = cc_parse_decimal(cc_bytes(string), digits, &number);
    return fits ? LL2NUM(number) : cc_slice(string, digits);
}

static void finish_number(VALUE *number)
{
    if (RB_TYPE_P(*number, T_STRING)) *number = rb_str_to_inum(*number, 10, false);
}

static VALUE relation_of(const line *text, cc_span relation)
{
    bool flanks = cc_span_is(cc_bytes(text->marked), relation, "moving to flank");
    return flanks ? rb_utf8_str_new_cstr("flanking") : cc_slice(text->string, relation);
}

static VALUE id_at(VALUE ids, int position)
{
    return cc_is_array(ids) ? rb_ary_entry(ids, position) : cc_send1(ids, "[]", INT2FIX(position));
}

/* Players have negative ids. */
static bool is_player(VALUE id)
{
    if (NIL_P(id)) return false;

    VALUE text = cc_is_string(id) ? id : rb_str_to_str(cc_send(id, "to_s"));
    return cc_length(text) > 0 && cc_bytes(text)[0] == '-';
}

static void fill_from_text(VALUE *values, const line *text, const cc_assess_row *row)
{
    VALUE string = text->string;
    values[CC_KEY_name] = cc_slice(string, row->name);
    values[CC_KEY_number] = take_number(string, row->number);
    values[CC_KEY_status] = cc_slice(string, row->status);
    values[CC_KEY_relation] = relation_of(text, row->relation);
    values[CC_KEY_target] = cc_span_length(row->target) > 0 ? cc_slice(string, row->target) : Qnil;
    values[CC_KEY_target_number] = take_number(string, row->target_number);
    values[CC_KEY_range] = ranges[row->range];

    /* Last, since Ruby's long arithmetic lets other threads run, and they may shorten the line. */
    finish_number(&values[CC_KEY_number]);
    finish_number(&values[CC_KEY_target_number]);
}

/* The ids are those of the row's links, in order. "You" has no link. */
static void fill_from_ids(VALUE *values, VALUE ids, bool by_you, bool at_you)
{
    values[CC_KEY_id] = by_you ? Qnil : id_at(ids, 0);
    values[CC_KEY_target_id] = by_you ? id_at(ids, 0) : at_you ? Qnil : id_at(ids, 1);
    values[CC_KEY_self] = cc_boolean(by_you);
    values[CC_KEY_pc] = cc_boolean(is_player(values[CC_KEY_id]));
}

/* Fills in an entry's `values`, with no noun. False if `string` is no row. */
static bool read_row(VALUE string, VALUE ids, VALUE *values)
{
    if (!cc_is_string(string)) string = rb_str_to_str(cc_send(string, "to_s"));
    if (cc_is_foreign_blank(string)) return false;

    line text = read_line(string);
    if (cc_is_assess_header(cc_bytes(text.marked), text.span)) return false;

    text = without_face_hint(text);
    cc_assess_row row;
    if (!cc_scan_assess_row(cc_bytes(text.marked), text.span, &row)) return false;

    bool by_you = cc_span_is_any_case(cc_bytes(text.marked), row.name, "you");
    bool at_you = cc_span_is_any_case(cc_bytes(text.marked), row.target, "you");
    fill_from_text(values, &text, &row);
    fill_from_ids(values, ids, by_you, at_you);
    RB_GC_GUARD(text.string);
    RB_GC_GUARD(text.marked);
    return true;
}

/* Closes the gap by moving up the few values before it. */
static const VALUE *without_noun(VALUE *values)
{
    return MEMMOVE(values + 1, values, VALUE, CC_KEY_noun);
}

/* `nouns` is Qundef for an entry without :noun, and otherwise nil or the links' nouns by id. */
static VALUE parse(VALUE string, VALUE ids, VALUE nouns)
{
    VALUE values[CC_KEY_COUNT];
    if (!read_row(string, ids, values)) return Qnil;
    if (nouns == Qundef) return cc_hash_like(&entry, without_noun(values));

    bool linked = !NIL_P(nouns) && RTEST(values[CC_KEY_id]);
    values[CC_KEY_noun] = linked ? cc_stripped_or_nil(cc_map_get(nouns, values[CC_KEY_id])) : Qnil;
    return cc_hash_like(&entry_with_noun, values);
}

/* The start of a parse_assess_line that is otherwise Lich's: the values in order, or nil. */
static VALUE native_read_assess_row(VALUE native, VALUE string, VALUE ids)
{
    VALUE values[CC_KEY_COUNT];
    if (!read_row(string, ids, values)) return Qnil;
    return cc_new_array(CC_KEY_COUNT - 1, without_noun(values));
}

static VALUE parser_parse_assess_line(int argc, const VALUE *argv, VALUE parser)
{
    bool with_nouns = cc_follows(PARSE_ASSESS_LINE, link_nouns);
    rb_check_arity(argc, 2, with_nouns ? 3 : 2);

    VALUE no_nouns = with_nouns ? Qnil : Qundef;
    return parse(argv[0], argv[1], argc > 2 ? argv[2] : no_nouns);
}

/* CreatureCore's own, whose entries have :noun when it is given the nouns. */
static VALUE gem_parse_assess_line(int argc, const VALUE *argv, VALUE self)
{
    rb_check_arity(argc, 2, 3);
    return parse(argv[0], argv[1], argc > 2 ? argv[2] : Qundef);
}

static void keep_model(cc_hash_model *model, bool with_noun)
{
    for (int key = 0; key < CC_KEY_COUNT; key++) {
        if (with_noun || key != CC_KEY_noun) model->keys[model->count++] = cc_entry_keys[key];
    }
    cc_keep_hash_model(model);
}

#define KEEP_KEY(name) cc_keep(&cc_entry_keys[CC_KEY_##name], cc_symbol(#name));

void cc_init_assess_parser(void)
{
    CC_ENTRY_KEYS(KEEP_KEY)
    cc_keep(&ranges[CC_RANGE_MELEE], cc_symbol("melee"));
    cc_keep(&ranges[CC_RANGE_POLE], cc_symbol("pole"));
    cc_keep(&ranges[CC_RANGE_MISSILE], cc_symbol("missile"));

    keep_model(&entry, false);
    keep_model(&entry_with_noun, true);
    rb_define_singleton_method(cc_native, "read_assess_row", native_read_assess_row, 2);
    rb_define_method(cc_method_set("ParserMethods"), "parse_assess_line", parser_parse_assess_line,
                     -1);
    rb_define_method(cc_method_set("GemMethods"), "parse_assess_line", gem_parse_assess_line, -1);
}
