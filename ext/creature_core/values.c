#include "values.h"

bool cc_scan_for_ascii(VALUE string)
{
    return rb_enc_str_coderange(string) == RUBY_ENC_CODERANGE_7BIT;
}

bool cc_has_upper_case(VALUE ascii_string)
{
    cc_text text = cc_bytes(ascii_string);
    for (size_t at = 0; at < cc_length(ascii_string); at++) {
        if (cc_is_upper(text[at])) return true;
    }
    return false;
}

static void check_readable(VALUE string)
{
    rb_encoding *encoding = rb_enc_get(string);
    if (rb_enc_str_coderange(string) == RUBY_ENC_CODERANGE_BROKEN) {
        rb_raise(rb_eArgError, "invalid byte sequence in %s", rb_enc_name(encoding));
    }
    if (!rb_enc_asciicompat(encoding)) {
        rb_raise(rb_eEncCompatError, "game text cannot be in %s", rb_enc_name(encoding));
    }
}

/* Asks the encoding what a case-insensitive Regexp would take the letter to equal. */
static unsigned char mark_for_letter(const OnigUChar *letter, int length, rb_encoding *encoding)
{
    OnigCaseFoldCodeItem equals[ONIGENC_GET_CASE_FOLD_CODES_MAX_NUM];
    int count = ONIGENC_GET_CASE_FOLD_CODES_BY_STR(encoding, INTERNAL_ONIGENC_CASE_FOLD_MULTI_CHAR,
                                                   letter, letter + length, equals);
    unsigned char mark = CC_MARK_WORD;
    for (int item = 0; item < count && mark == CC_MARK_WORD; item++) {
        unsigned char folded[ONIGENC_MAX_COMP_CASE_FOLD_CODE_LEN] = {0};
        for (int at = 0; at < equals[item].code_len; at++) {
            OnigCodePoint code = equals[item].code[at];
            folded[at] = code < CC_ASCII_END ? cc_lower((unsigned char)code) : CC_MARK_OTHER;
        }
        mark = cc_mark_for_letter(folded, (size_t)equals[item].code_len);
    }
    return mark;
}

/* Writes the marks for the non-ASCII character at `at`, and returns its length. */
static int mark_character(const char *at, const char *end, rb_encoding *encoding,
                          unsigned char *marks)
{
    int length = 0;
    unsigned int code = rb_enc_codepoint_len(at, end, &length, encoding);
    if (!rb_enc_isctype(code, ONIGENC_CTYPE_WORD, encoding)) {
        bool space = length == 1 && rb_enc_isspace(code, encoding);
        memset(marks, space ? CC_MARK_SPACE : CC_MARK_OTHER, (size_t)length);
        return length;
    }

    unsigned char mark = mark_for_letter((const OnigUChar *)at, length, encoding);
    memset(marks, mark == CC_MARK_WORD ? CC_MARK_WORD : CC_MARK_FOLD_TAIL, (size_t)length);
    marks[0] = mark;
    return length;
}

VALUE cc_mark_foreign_letters(VALUE string)
{
    check_readable(string);
    rb_encoding *encoding = rb_enc_get(string);
    VALUE legible = rb_str_new(NULL, RSTRING_LEN(string));

    unsigned char *marks = (unsigned char *)RSTRING_PTR(legible);
    const char *end = RSTRING_END(string);
    for (const char *at = RSTRING_PTR(string); at < end;) {
        *marks = (unsigned char)*at;
        int length = *marks < CC_ASCII_END ? 1 : mark_character(at, end, encoding, marks);
        at += length;
        marks += length;
    }
    RB_GC_GUARD(string);
    return legible;
}

static VALUE in_encoding_of(VALUE original, VALUE binary)
{
    int encoding = RB_ENCODING_GET(original);
    if (encoding != RB_ENCODING_GET_INLINED(binary)) rb_enc_associate_index(binary, encoding);
    bool ascii = RB_ENC_CODERANGE(original) == RUBY_ENC_CODERANGE_7BIT;
    RB_ENC_CODERANGE_SET(binary, ascii ? RUBY_ENC_CODERANGE_7BIT : RUBY_ENC_CODERANGE_UNKNOWN);
    return binary;
}

/* `string` is used after the allocation, so it stays on the stack, which pins its bytes. */
VALUE cc_slice(VALUE string, cc_span span)
{
    VALUE slice = rb_str_new(RSTRING_PTR(string) + span.start, (long)cc_span_length(span));
    return in_encoding_of(RB_GC_GUARD(string), slice);
}

VALUE cc_cut_out(VALUE string, cc_span span)
{
    VALUE rest = rb_str_new(NULL, (long)(cc_length(string) - cc_span_length(span)));
    memcpy(RSTRING_PTR(rest), cc_bytes(string), span.start);
    memcpy(RSTRING_PTR(rest) + span.start, cc_bytes(string) + span.end,
           cc_length(string) - span.end);
    return in_encoding_of(string, rest);
}

bool cc_list_includes(VALUE list, VALUE item)
{
    return RTEST(cc_is_array(list) ? rb_ary_includes(list, item)
                                   : cc_send1(list, "include?", item));
}

void cc_list_push(VALUE list, VALUE item)
{
    (void)(cc_is_array(list) ? rb_ary_push(list, item) : cc_send1(list, "<<", item));
}

/* When the item is absent, rb_ary_delete yields it to any block that our own caller was given. */
void cc_list_delete(VALUE list, VALUE item)
{
    bool direct = cc_is_array(list) && !rb_block_given_p();
    (void)(direct ? rb_ary_delete(list, item) : cc_send1(list, "delete", item));
}

VALUE cc_list_copy(VALUE list)
{
    return rb_ary_dup(rb_convert_type(list, T_ARRAY, "Array", "to_a"));
}

void cc_map_set(VALUE map, VALUE key, VALUE value)
{
    (void)(cc_is_hash(map) ? rb_hash_aset(map, key, value) : cc_send2(map, "[]=", key, value));
}

VALUE cc_map_delete(VALUE map, VALUE key)
{
    if (!cc_is_hash(map)) return cc_send1(map, "delete", key);

    rb_check_frozen(map);
    return rb_hash_delete(map, key);
}

/*
 * Asking a Hash about its default proc and its identity costs more than the rest of a sync. Both
 * show in its flags, so we learn at start-up which ones, and ask only when one of those is set.
 */
static VALUE telltale_flags;

static VALUE flags_gained(VALUE hash)
{
    VALUE user_flags = (RUBY_FL_USER18 - RUBY_FL_USER0) | RUBY_FL_USER18;
    VALUE gained = RBASIC(hash)->flags & ~RBASIC(rb_hash_new())->flags & user_flags;
    return gained ? gained : ~(VALUE)0;
}

bool cc_is_ordinary_hash(VALUE map)
{
    if (!cc_is_hash(map)) return false;
    if (RBASIC(map)->flags & telltale_flags) {
        if (RTEST(cc_send(map, "default_proc"))) return false;
        if (RTEST(cc_send(map, "compare_by_identity?"))) return false;
    }
    return NIL_P(rb_hash_aref(map, INT2FIX(0)));
}

void cc_init_values(void)
{
    VALUE with_proc = rb_hash_new();
    cc_send1(with_proc, "default_proc=", cc_send(cc_symbol("fetch"), "to_proc"));
    telltale_flags = flags_gained(with_proc);
    telltale_flags |= flags_gained(cc_send(rb_hash_new(), "compare_by_identity"));
}
