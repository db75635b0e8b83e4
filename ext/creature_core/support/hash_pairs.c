#include "support/hash_pairs.h"

static int copy_pair(VALUE key, VALUE value, VALUE context)
{
    cc_pairs *pairs = cc_context(context);
    pairs->first_key[2 * pairs->count] = key;
    pairs->first_key[2 * pairs->count + 1] = value;
    return ++pairs->count < CC_MOST_COPIED_PAIRS ? ST_CONTINUE : ST_STOP;
}

cc_pairs cc_copy_pairs(VALUE hash, VALUE *buffer)
{
    cc_pairs pairs = {NULL, 2, 0};
    pairs.first_key = buffer;
    rb_hash_foreach(hash, copy_pair, (VALUE)&pairs);
    return pairs;
}

static VALUE insert_all(const cc_hash_model *model, const VALUE *values)
{
#if RUBY_API_VERSION_CODE >= 30200
    VALUE hash = rb_hash_new_capa(model->count);
#else
    VALUE hash = rb_hash_dup(model->blank);
#endif
    for (long at = 0; at < model->count; at++) rb_hash_aset(hash, model->keys[at], values[at]);
    return hash;
}

void cc_keep_hash_model(cc_hash_model *model)
{
    cc_keep(&model->blank, rb_hash_new());
    for (long at = 0; at < model->count; at++) rb_hash_aset(model->blank, model->keys[at], Qnil);
    rb_obj_freeze(model->blank);
}

/* Copying a table is quicker than hashing its keys again only if it can be written in place. */
VALUE cc_hash_like(const cc_hash_model *model, const VALUE *values)
{
    cc_pairs pairs;
    VALUE hash = cc_pairs_of(model->blank, &pairs) ? rb_hash_dup(model->blank) : Qnil;
    if (!cc_pairs_of(hash, &pairs)) return insert_all(model, values);

    for (long at = 0; at < pairs.count; at++) {
        if (!NIL_P(values[at]))
            RB_OBJ_WRITE(hash, pairs.first_key + at * pairs.stride + 1, values[at]);
    }
    return hash;
}

#ifdef CC_DIRECT_ACCESS

enum { LARGE = 12 };

VALUE cc_readable_hash_class = Qundef;
const struct st_hash_type *cc_ordinary_table_type;

static VALUE sample(int size)
{
    VALUE hash = rb_hash_new();
    for (int key = 0; key < size; key++) rb_hash_aset(hash, INT2FIX(key), INT2FIX(-key));
    return hash;
}

static bool reads_sample(int size)
{
    VALUE hash = sample(size);
    cc_pairs pairs;
    if (!cc_pairs_of(hash, &pairs) || pairs.count != size) return false;

    for (int at = 0; at < size; at++) {
        const VALUE *key = pairs.first_key + at * pairs.stride;
        if (key[0] != INT2FIX(at) || key[1] != INT2FIX(-at)) return false;
    }
    RB_GC_GUARD(hash);
    return true;
}

static bool refuses_odd_samples(int size)
{
    VALUE odd[] = {sample(size), sample(size), sample(size), sample(size), sample(size)};
    rb_hash_delete(odd[0], INT2FIX(0));
    rb_hash_delete(odd[1], INT2FIX(1));
    cc_send1(odd[2], "default=", Qtrue);
    cc_send1(odd[3], "default_proc=", cc_send(cc_symbol("fetch"), "to_proc"));
    cc_send(odd[4], "compare_by_identity");

    for (size_t at = 0; at < sizeof odd / sizeof *odd; at++) {
        if (cc_pairs_of(odd[at], &(cc_pairs){0})) return false;
    }
    return true;
}

static bool proves_right(void)
{
    /* Ruby's own answer comes first, so that no pointer is followed on a guess. */
    VALUE large = sample(LARGE);
    const st_table *table = RHASH_TBL(large);
    if (table != &((cc_hash_layout *)cc_context(large))->as.large) return false;
    if (!RB_FL_TEST(large, RUBY_FL_USER3) || RB_FL_TEST(sample(3), RUBY_FL_USER3)) return false;

    cc_ordinary_table_type = table->type;
    cc_readable_hash_class = rb_cHash;
    RB_GC_GUARD(large);
    for (int size = 0; size <= LARGE; size++) {
        if (!reads_sample(size)) return false;
    }
    return refuses_odd_samples(3) && refuses_odd_samples(LARGE);
}

bool cc_read_hashes_directly(bool wanted)
{
    bool proved = wanted && proves_right();
    if (!proved) cc_readable_hash_class = Qundef;
    return proved;
}

#else

bool cc_read_hashes_directly(bool wanted)
{
    return false;
}

#endif
