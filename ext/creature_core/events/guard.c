#include "events/guard.h"

#include "events/inbox.h"
#include "support/collections.h"

/* For Thread.handle_interrupt, which need not copy a Hash that is frozen and by identity. */
static VALUE raises_put_off;

typedef struct {
    VALUE (*step)(VALUE);
    void *context;
    VALUE inboxes;
} guarded;

static VALUE pass_on(VALUE inboxes, VALUE error)
{
    cc_post_failure(inboxes, error);
    return Qnil;
}

static VALUE rescue_step(VALUE first, VALUE context, int argc, const VALUE *argv, VALUE block)
{
    const guarded *it = cc_context(context);
    return rb_rescue2(it->step, (VALUE)it->context, pass_on, it->inboxes, rb_eStandardError,
                      rb_eScriptError, rb_eSysStackError, (VALUE)0);
}

void cc_guard(VALUE inboxes, VALUE (*step)(VALUE), void *context)
{
    guarded it = {step, context, inboxes};
    cc_ruby_calls++;
    rb_block_call(rb_cThread, rb_intern("handle_interrupt"), 1, &raises_put_off, rescue_step,
                  (VALUE)&it);
}

void cc_init_guard(void)
{
    cc_keep(&raises_put_off, cc_identity_map());
    rb_hash_aset(raises_put_off, rb_eException, cc_symbol("never"));
    rb_obj_freeze(raises_put_off);
}
