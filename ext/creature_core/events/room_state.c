#include "events/room_state.h"

#include "events/deaths.h"
#include "events/records.h"
#include "events/refresh.h"
#include "support/collections.h"
#include "support/symbols.h"

enum { MOST_FLAGS = 64 };

static VALUE part_names, refresh_class;

/* It points into cc_rooms, which marks itself and is never freed. */
static const rb_data_type_t STATE_TYPE = {.wrap_struct_name = "creature_core/room_state"};

static cc_room *room_of(VALUE self)
{
    return rb_check_typeddata(self, &STATE_TYPE);
}

/* RoomState.open starts a game's room afresh. Until `read_as`, it reads no flag. */
static VALUE state_open(VALUE klass, VALUE gemstone, VALUE host, VALUE facade, VALUE parser,
                        VALUE inboxes, VALUE waiters)
{
    Check_Type(inboxes, T_ARRAY);
    Check_Type(waiters, T_ARRAY);
    cc_room *room = &cc_rooms[RTEST(gemstone) ? CC_GEMSTONE : CC_DRAGONREALMS];
    room->flags = rb_ary_new();
    room->records = rb_ary_new();
    room->missing_ids = rb_ary_new();
    room->host = host;
    room->facade = facade;
    room->parser = parser;
    room->inboxes = inboxes;
    room->waiters = waiters;
    room->visit = room->parser_thread = room->refresh.before = room->refresh.prompt = Qnil;
    return rb_data_typed_object_wrap(klass, room, &STATE_TYPE);
}

/* read_as(the flags, the parts that scripts have overridden, whether states have their details) */
static VALUE state_read_as(VALUE self, VALUE flags, VALUE scripted, VALUE detailed)
{
    cc_room *room = room_of(self);
    Check_Type(flags, T_ARRAY);
    room->scripted = cc_bits_of(part_names, scripted, "part of a state");
    room->detailed = RTEST(detailed);
    room->flags = rb_ary_subseq(flags, 0, MOST_FLAGS);
    room->dead_flag = -1;
    for (int at = (int)RARRAY_LEN(room->flags) - 1; at >= 0; at--) {
        if (RARRAY_AREF(room->flags, at) == cc_symbol("dead")) room->dead_flag = at;
    }
    return Qnil;
}

static VALUE state_present(VALUE self)
{
    return cc_present(room_of(self));
}

/* Whoever went missing before this was met by other listeners. */
static VALUE state_start_records(VALUE self, VALUE roster)
{
    cc_note_move(room_of(self));
    cc_settle_records(room_of(self), cc_list_copy(roster));
    return Qnil;
}

static VALUE state_look_again(VALUE self)
{
    cc_look_again(room_of(self));
    return Qnil;
}

static VALUE state_move(VALUE self)
{
    cc_note_move(room_of(self));
    return Qnil;
}

/* The refresh that is under way, as it stands at one moment; or nil. */
static VALUE state_refresh(VALUE self)
{
    const cc_room *room = room_of(self);
    const cc_refresh *refresh = &room->refresh;
    if (NIL_P(refresh->before)) return Qnil;

    return rb_struct_new(refresh_class, ULL2NUM(refresh->number), rb_ary_dup(refresh->before),
                         refresh->thread, cc_boolean(refresh->thread == room->parser_thread),
                         DBL2NUM(refresh->began));
}

static VALUE state_refreshes_begun(VALUE self)
{
    return ULL2NUM(room_of(self)->refresh.number);
}

static VALUE state_end_refresh(VALUE self)
{
    cc_end_refresh(room_of(self));
    return Qnil;
}

static VALUE state_drop_stale_refresh(VALUE self)
{
    cc_room *room = room_of(self);
    if (cc_prompted_since_refresh(room)) room->refresh.before = Qnil;
    return Qnil;
}

static VALUE state_set_parser_thread(VALUE self, VALUE thread)
{
    room_of(self)->parser_thread = thread;
    return thread;
}

#define PART_NAME(name) #name,

void cc_init_room_state(void)
{
    static const char *const NAMES[] = {CC_STATE_PARTS(PART_NAME)};
    cc_define_symbols(&part_names, "STATE_PARTS", NAMES, CC_PART_COUNT);
    cc_keep(&refresh_class, rb_struct_define_under(cc_native, "Refresh", "number", "before",
                                                   "thread", "by_parser", "began", NULL));

    VALUE klass = cc_native_class("RoomState");
    rb_define_const(klass, "MOST_FLAGS", INT2FIX(MOST_FLAGS));
    rb_define_singleton_method(klass, "open", state_open, 6);
    rb_define_method(klass, "read_as", state_read_as, 3);
    rb_define_method(klass, "present", state_present, 0);
    rb_define_method(klass, "start_records", state_start_records, 1);
    rb_define_method(klass, "look_again", state_look_again, 0);
    rb_define_method(klass, "move", state_move, 0);
    rb_define_method(klass, "refresh", state_refresh, 0);
    rb_define_method(klass, "refreshes_begun", state_refreshes_begun, 0);
    rb_define_method(klass, "end_refresh", state_end_refresh, 0);
    rb_define_method(klass, "drop_stale_refresh", state_drop_stale_refresh, 0);
    rb_define_method(klass, "parser_thread=", state_set_parser_thread, 1);
}
