#include "support/revisions.h"

#include "support/ruby_calls.h"

unsigned char cc_revision_of[CC_METHOD_COUNT];

#define REVISION_NAME(name) #name,

/* Native.follow(position in METHODS, name of a revision) */
static VALUE native_follow(VALUE native, VALUE position, VALUE name)
{
    static const char *const NAMES[] = {CC_REVISIONS(REVISION_NAME)};

    int method = NUM2INT(position);
    if (method < 0 || method >= CC_METHOD_COUNT) rb_raise(rb_eArgError, "no method %d", method);

    for (int revision = 0; revision < CC_REVISION_COUNT; revision++) {
        if (name != ID2SYM(rb_intern(NAMES[revision]))) continue;

        cc_revision_of[method] = (unsigned char)revision;
        return Qnil;
    }
    rb_raise(rb_eArgError, "the C has no revision %+" PRIsVALUE, name);
}

void cc_init_revisions(void)
{
    rb_define_singleton_method(cc_native, "follow", native_follow, 2);
}
