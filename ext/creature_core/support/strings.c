#include "support/strings.h"

bool cc_scan_for_ascii(VALUE string)
{
    return rb_enc_str_coderange(string) == RUBY_ENC_CODERANGE_7BIT;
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

/* Writes the marks for the non-ASCII character at `at`, and returns its length. */
static int mark_character(const char *at, const char *end, rb_encoding *encoding,
                          unsigned char *marks)
{
    int length = 0;
    unsigned int code = rb_enc_codepoint_len(at, end, &length, encoding);
    unsigned char mark = CC_MARK_OTHER;
    if (rb_enc_isctype(code, ONIGENC_CTYPE_WORD, encoding)) mark = CC_MARK_WORD;
    if (length == 1 && rb_enc_isspace(code, encoding)) mark = CC_MARK_SPACE;

    memset(marks, mark, (size_t)length);
    return length;
}

VALUE cc_marked_copy(VALUE string)
{
    check_readable(string);
    rb_encoding *encoding = rb_enc_get(string);
    VALUE marked = rb_str_new(NULL, RSTRING_LEN(string));

    unsigned char *marks = (unsigned char *)RSTRING_PTR(marked);
    const char *end = RSTRING_END(string);
    for (const char *at = RSTRING_PTR(string); at < end;) {
        *marks = (unsigned char)*at;
        int length = *marks < CC_ASCII_END ? 1 : mark_character(at, end, encoding, marks);
        at += length;
        marks += length;
    }
    RB_GC_GUARD(string);
    return marked;
}

static VALUE in_encoding_of(VALUE original, VALUE binary)
{
    int encoding = RB_ENCODING_GET(original);
    if (encoding != RB_ENCODING_GET_INLINED(binary)) {
        if (encoding == rb_utf8_encindex()) {
            RB_ENCODING_SET_INLINED(binary, encoding);
        } else {
            rb_enc_associate_index(binary, encoding); /* it may need a longer terminator */
        }
    }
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

VALUE cc_stripped_or_nil(VALUE text)
{
    if (NIL_P(text)) return Qnil;
    if (cc_is_string(text) && cc_is_ascii(text)) {
        cc_span stripped = cc_strip(cc_bytes(text), cc_whole(text));
        return cc_span_length(stripped) > 0 ? cc_slice(text, stripped) : Qnil;
    }

    text = cc_send(text, "strip");
    return RTEST(text) && RTEST(cc_send(text, "empty?")) ? Qnil : text;
}
