#include "events/inbox.h"

#include "events/waiting.h"
#include "support/symbols.h"

typedef struct {
    VALUE events; /* each is [type, creature, name, active] */
    VALUE failure;
    unsigned types; /* a bit for each that it takes */
    long capacity;
    long long dropped;
} inbox;

static VALUE type_names;

static void inbox_mark(void *data)
{
    const inbox *box = data;
    rb_gc_mark(box->events);
    rb_gc_mark(box->failure);
}

static const rb_data_type_t INBOX_TYPE = {
    .wrap_struct_name = "creature_core/inbox",
    .function = {.dmark = inbox_mark,
                 .dfree = RUBY_TYPED_DEFAULT_FREE}, /* NOLINT(performance-no-int-to-ptr) */
    .flags = RUBY_TYPED_FREE_IMMEDIATELY,
};

static inbox *inbox_of(VALUE self)
{
    return rb_check_typeddata(self, &INBOX_TYPE);
}

void cc_post_event(VALUE inboxes, cc_event_type type, VALUE creature, VALUE name, VALUE active)
{
    for (long at = 0; at < RARRAY_LEN(inboxes); at++) {
        inbox *box = inbox_of(RARRAY_AREF(inboxes, at));
        if (!(box->types & (1U << type))) continue;

        VALUE type_name = RARRAY_AREF(type_names, type);
        rb_ary_push(box->events, rb_ary_new_from_args(4, type_name, creature, name, active));
        cc_announce_change();
        if (RARRAY_LEN(box->events) <= box->capacity) continue;

        rb_ary_shift(box->events);
        box->dropped++;
    }
}

void cc_post_failure(VALUE inboxes, VALUE error)
{
    for (long at = 0; at < RARRAY_LEN(inboxes); at++) {
        inbox_of(RARRAY_AREF(inboxes, at))->failure = error;
    }
    cc_announce_change();
}

/* Inbox.holding(capacity) takes no type yet. */
static VALUE inbox_holding(VALUE klass, VALUE capacity)
{
    long most = NUM2LONG(capacity);
    VALUE events = rb_obj_hide(rb_ary_new());
    inbox *box = NULL;
    VALUE self = TypedData_Make_Struct(klass, inbox, &INBOX_TYPE, box);
    *box = (inbox){.events = events, .failure = Qnil, .capacity = most};
    return self;
}

static VALUE inbox_set_types(VALUE self, VALUE types)
{
    inbox_of(self)->types = cc_bits_of(type_names, types, "event type");
    return types;
}

static VALUE inbox_shift(VALUE self)
{
    return rb_ary_shift(inbox_of(self)->events);
}

static VALUE inbox_size(VALUE self)
{
    return LONG2NUM(RARRAY_LEN(inbox_of(self)->events));
}

static VALUE inbox_dropped(VALUE self)
{
    return LL2NUM(inbox_of(self)->dropped);
}

static VALUE inbox_take_failure(VALUE self)
{
    inbox *box = inbox_of(self);
    VALUE failure = box->failure;
    box->failure = Qnil;
    return failure;
}

#define EVENT_NAME(name) #name,

void cc_init_inbox(void)
{
    static const char *const NAMES[] = {CC_EVENT_TYPES(EVENT_NAME)};
    cc_define_symbols(&type_names, "EVENT_TYPES", NAMES, CC_EVENT_COUNT);

    VALUE klass = cc_native_class("Inbox");
    rb_define_singleton_method(klass, "holding", inbox_holding, 1);
    rb_define_method(klass, "types=", inbox_set_types, 1);
    rb_define_method(klass, "shift", inbox_shift, 0);
    rb_define_method(klass, "size", inbox_size, 0);
    rb_define_method(klass, "dropped", inbox_dropped, 0);
    rb_define_method(klass, "take_failure", inbox_take_failure, 0);
}
