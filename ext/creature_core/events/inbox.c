#include "events/inbox.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 16 };

typedef struct {
    cc_event_type type;
    VALUE creature;
    VALUE name;
    VALUE active;
} event;

/*
 * An inbox stays on the list of open ones until it is swept, which can be after it has become
 * garbage. So it owns no Ruby object, and has no write barrier that could revive it.
 */
typedef struct inbox {
    struct inbox *next_open;
    VALUE host;
    unsigned types;
    size_t capacity;
    size_t dropped;
    event *ring;
    size_t slots;
    size_t first;
    size_t count;
} inbox;

static inbox *open_inboxes;
static VALUE inbox_class;

static event *event_at(const inbox *box, size_t position)
{
    size_t slot = box->first + position;
    return &box->ring[slot < box->slots ? slot : slot - box->slots];
}

static void inbox_mark(void *data)
{
    const inbox *box = data;
    rb_gc_mark(box->host);
    for (size_t at = 0; at < box->count; at++) {
        rb_gc_mark(event_at(box, at)->creature);
        rb_gc_mark(event_at(box, at)->name);
        rb_gc_mark(event_at(box, at)->active);
    }
}

static void unlink_inbox(const inbox *box)
{
    inbox **link = &open_inboxes;
    while (*link && *link != box) link = &(*link)->next_open;
    if (*link) *link = box->next_open;
}

static void inbox_free(void *data)
{
    inbox *box = data;
    unlink_inbox(box);
    free(box->ring);
    ruby_xfree(box);
}

static size_t inbox_memsize(const void *data)
{
    const inbox *box = data;
    return sizeof *box + box->slots * sizeof(event);
}

static const rb_data_type_t INBOX_TYPE = {
    .wrap_struct_name = "creature_core/inbox",
    .function = {.dmark = inbox_mark, .dfree = inbox_free, .dsize = inbox_memsize},
    .flags = RUBY_TYPED_FREE_IMMEDIATELY,
};

VALUE cc_inbox_new(VALUE host, unsigned types, size_t capacity)
{
    inbox *box = NULL;
    VALUE self = TypedData_Make_Struct(inbox_class, inbox, &INBOX_TYPE, box);
    *box = (inbox){.next_open = open_inboxes, .host = host, .types = types, .capacity = capacity};
    open_inboxes = box;
    return self;
}

bool cc_has_inbox(VALUE host)
{
    const inbox *box = open_inboxes;
    while (box && box->host != host) box = box->next_open;
    return box != NULL;
}

/* Ruby's allocator could start a collection, and so unlink an inbox from under cc_post. */
static void grow(inbox *box)
{
    size_t slots = box->slots ? box->slots * 2 : FIRST_SLOTS;
    if (slots > box->capacity) slots = box->capacity;
    event *ring = calloc(slots, sizeof(event));
    if (!ring) return;

    for (size_t at = 0; at < box->count; at++) ring[at] = *event_at(box, at);
    free(box->ring);
    box->ring = ring;
    box->slots = slots;
    box->first = 0;
}

static void drop_first(inbox *box)
{
    box->first = box->first + 1 < box->slots ? box->first + 1 : 0;
    box->count--;
}

static void deliver(inbox *box, event news)
{
    if (box->count == box->slots && box->slots < box->capacity) grow(box);
    if (box->count == box->slots) {
        box->dropped++;
        if (box->count == 0) return;
        drop_first(box);
    }
    *event_at(box, box->count++) = news;
}

void cc_post(VALUE host, cc_event_type type, VALUE creature, VALUE name, VALUE active)
{
    for (inbox *box = open_inboxes; box; box = box->next_open) {
        if (box->host != host || !(box->types & (1U << type))) continue;
        deliver(box, (event){type, creature, name, active});
    }
}

static inbox *inbox_of(VALUE self)
{
    return rb_check_typeddata(self, &INBOX_TYPE);
}

/* [the type's number, creature, name, active], or nil. */
static VALUE inbox_shift(VALUE self)
{
    inbox *box = inbox_of(self);
    if (box->count == 0) return Qnil;

    event first = *event_at(box, 0);
    VALUE fields =
        rb_ary_new_from_args(4, INT2FIX(first.type), first.creature, first.name, first.active);
    drop_first(box);
    return fields;
}

static VALUE inbox_size(VALUE self)
{
    return SIZET2NUM(inbox_of(self)->count);
}

static VALUE inbox_dropped(VALUE self)
{
    return SIZET2NUM(inbox_of(self)->dropped);
}

static VALUE inbox_close(VALUE self)
{
    unlink_inbox(inbox_of(self));
    return Qnil;
}

void cc_init_inbox(void)
{
    cc_keep(&inbox_class, cc_native_class("Inbox"));
    rb_define_method(inbox_class, "shift", inbox_shift, 0);
    rb_define_method(inbox_class, "size", inbox_size, 0);
    rb_define_method(inbox_class, "dropped", inbox_dropped, 0);
    rb_define_method(inbox_class, "close", inbox_close, 0);
}
