#include "support/revisions.h"

#include "support/symbols.h"

unsigned char cc_revision_of[CC_METHOD_COUNT];

static VALUE revision_names;

/* Native.follow(position in METHODS, name of a revision) */
static VALUE native_follow(VALUE native, VALUE position, VALUE name)
{
    int method = NUM2INT(position);
    if (method < 0 || method >= CC_METHOD_COUNT) rb_raise(rb_eArgError, "no method %d", method);

    cc_revision_of[method] = (unsigned char)cc_number_of(revision_names, name, "revision");
    return Qnil;
}

#define REVISION_NAME(name) #name,

void cc_init_revisions(void)
{
    static const char *const NAMES[] = {CC_REVISIONS(REVISION_NAME)};
    cc_define_symbols(&revision_names, "REVISIONS", NAMES, CC_REVISION_COUNT);
    rb_define_singleton_method(cc_native, "follow", native_follow, 2);
}
