/* Keeps a listener's errors out of Lich, and Lich's errors away from the listeners. */
#include "events/events.h"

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
    for (long at = 0; at < RARRAY_LEN(inboxes); at++) {
        rb_ivar_set(RARRAY_AREF(inboxes, at), rb_intern("@failure"), error);
    }
    cc_announce_change();
    return Qnil;
}

static VALUE rescue_step(VALUE first, VALUE context, int argc, const VALUE *argv, VALUE block)
{
    const guarded *it = cc_context(context);
    return rb_rescue2(it->step, (VALUE)it->context, pass_on, it->inboxes, rb_eStandardError,
                      rb_eScriptError, rb_eSysStackError, (VALUE)0);
}

void cc_guard(const cc_room *room, VALUE (*step)(VALUE), void *context)
{
    guarded it = {step, context, room->inboxes};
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
