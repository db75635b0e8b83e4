#include "events/wrappers.h"

#include "events/guard.h"
#include "events/records.h"
#include "events/refresh.h"
#include "events/waiting.h"
#include "support/collections.h"
#include "support/strings.h"
#include "support/symbols.h"

/* What the wrapped method does. Ruby has these as Native::WRAPPER_KINDS. */
#define KINDS(X)                                                                                   \
    X(write)       /* changes its receiver, which is a creature */                                 \
    X(tag)         /* the same, with a tag */                                                      \
    X(tag_by_id)   /* gives a tag to the creature whose id comes first */                          \
    X(mark)        /* puts the id that comes first in the room */                                  \
    X(register)    /* the same, with the id second */                                              \
    X(clear_room)  /* empties the room */                                                          \
    X(clear)       /* forgets every creature */                                                    \
    X(list_end)    /* is called at the end of a room's list */                                     \
    X(prompt)      /* is called at a prompt */                                                     \
    X(closing_tag) /* is called at any closing tag */

#define KIND_NUMBER(name) KIND_##name,
typedef enum { KINDS(KIND_NUMBER) KIND_COUNT } wrapper_kind;

static VALUE kind_names;

static bool writes_to_receiver(wrapper_kind kind)
{
    return kind == KIND_write || kind == KIND_tag;
}

static bool writes_by_id(wrapper_kind kind)
{
    return kind == KIND_tag_by_id || kind == KIND_mark || kind == KIND_register;
}

static bool is_tag(wrapper_kind kind)
{
    return kind == KIND_tag || kind == KIND_tag_by_id;
}

/* Each wrapper has an Array of these. The last receiver is kept bound. */
enum { INNER, KIND, BOUND_TO, BOUND };

typedef struct {
    VALUE wrapped, receiver;
    wrapper_kind kind;
    int argc;
    const VALUE *argv;
    VALUE block;
    bool keywords;
    cc_room *room;
    cc_record *record; /* that of the creature being written to, if it is known */
    VALUE held;        /* keeps that record from the collector */
    VALUE thread, result;
    bool outermost; /* or else it is inside another write to that creature, which reports both */
    bool counted_tag;
} call;

static VALUE call_inner(const call *it)
{
    VALUE bound = RARRAY_AREF(it->wrapped, BOUND);
    if (RARRAY_AREF(it->wrapped, BOUND_TO) != it->receiver) {
        bound = rb_funcall(RARRAY_AREF(it->wrapped, INNER), rb_intern("bind"), 1, it->receiver);
        rb_ary_store(it->wrapped, BOUND, bound);
        rb_ary_store(it->wrapped, BOUND_TO, it->receiver);
    }
    return rb_method_call_with_block_kw(it->argc, it->argv, bound, it->block, it->keywords);
}

static void find_record(call *it)
{
    int position = it->kind == KIND_register ? 1 : 0;
    VALUE id = position < it->argc ? it->argv[position] : Qnil;
    VALUE creature = writes_to_receiver(it->kind) ? it->receiver : cc_known_by(it->room, id);
    it->record = RTEST(creature) ? cc_record_for(it->room, creature) : NULL;
    it->held = it->record ? it->record->self : Qnil;
}

/* A creature that is not there yet has no record, so the room notes who may be making one. */
static VALUE *writer_slot(const call *it)
{
    return it->record ? &it->record->writer : &it->room->registering_thread;
}

static bool is_being_made(const call *it)
{
    return !it->record->present && it->room->registering_thread == it->thread;
}

/* What a write changes is measured from the state just before it, so that must be up to date. */
static void begin_write(call *it)
{
    find_record(it);
    it->outermost = *writer_slot(it) != it->thread;
    *writer_slot(it) = it->thread;

    cc_record *record = it->record;
    if (!record || record->writes++ > 0 || is_being_made(it)) return;

    record->tagged &= record->present;
    if (!record->present || record->state.timed) cc_look(record);
}

static VALUE do_write(VALUE context)
{
    call *it = cc_context(context);
    begin_write(it);
    it->counted_tag = it->record && is_tag(it->kind);
    if (it->counted_tag) it->record->tags++;
    return it->result = call_inner(it);
}

static VALUE admit(VALUE context)
{
    cc_record *record = cc_context(context);
    cc_admit(record, cc_present(record->room));
    return Qnil;
}

static void report_write(call *it)
{
    /* A write by id may have made the creature, or put a new one in the place of the old. */
    if (writes_by_id(it->kind) && (!it->record || it->record->creature != it->result))
        find_record(it);

    cc_record *record = it->record;
    if (!record) return;

    record->tagged |= is_tag(it->kind);
    if (is_being_made(it) || record->writer == it->thread) return;

    if (!record->present) cc_guard(it->room->inboxes, admit, record);
    if (record->present) cc_look(record);
    if (record->state.timed || cc_is_scripted(it->room, CC_PART_hit_points)) cc_announce_change();
}

static VALUE end_write(VALUE context)
{
    call *it = cc_context(context);
    if (it->outermost) *writer_slot(it) = Qfalse;
    if (it->record) it->record->writes--;
    if (it->record) it->record->tags -= it->counted_tag;
    report_write(it);
    return Qnil;
}

static bool reads(VALUE text, const char *words)
{
    return cc_is_string(text) && cc_span_is(cc_bytes(text), cc_whole(text), words);
}

static wrapper_kind meaning_of_closing_tag(VALUE parser, VALUE name)
{
    if (reads(name, "prompt")) return KIND_prompt;
    if (!reads(name, "component") && !reads(name, "compDef")) return KIND_closing_tag;

    VALUE ids = rb_attr_get(parser, rb_intern("@active_ids"));
    return cc_is_array(ids) && reads(rb_ary_entry(ids, -1), "room objs") ? KIND_list_end
                                                                         : KIND_closing_tag;
}

/* GemStone's list holds its tags. DragonRealms' tags follow, up to the prompt. */
static void hear_parser(wrapper_kind kind)
{
    for (int game = 0; game < CC_GAMES; game++) {
        cc_room *room = &cc_rooms[game];
        if (NIL_P(room->host)) continue;

        room->parser_thread = rb_thread_current();
        if (kind == KIND_prompt || game == CC_GEMSTONE) cc_end_refresh(room);
    }
}

static VALUE wrapper(VALUE first, VALUE wrapped, int argc, const VALUE *argv, VALUE block)
{
    VALUE receiver = rb_current_receiver();
    wrapper_kind kind = (wrapper_kind)FIX2INT(RARRAY_AREF(wrapped, KIND));
    if (kind == KIND_closing_tag && argc > 0) kind = meaning_of_closing_tag(receiver, argv[0]);
    if (kind == KIND_prompt || kind == KIND_list_end) hear_parser(kind);
    if (kind == KIND_clear_room) cc_note_clearing(receiver, false);

    cc_room *room = writes_to_receiver(kind) || writes_by_id(kind) ? cc_room_of(receiver) : NULL;
    call it = {wrapped,
               receiver,
               kind,
               argc,
               argv,
               block,
               rb_keyword_given_p(),
               room,
               .thread = rb_thread_current()};
    VALUE result = room && RARRAY_LEN(room->inboxes) > 0
                       ? rb_ensure(do_write, (VALUE)&it, end_write, (VALUE)&it)
                       : call_inner(&it);
    if (kind == KIND_clear) cc_note_clearing(receiver, true);
    if (room && RARRAY_LEN(room->waiters) > 0) cc_announce_change();
    return result;
}

/*
 * Native.wrapper(the UnboundMethod inside, kind) gives a Proc to define a method with. Ruby takes
 * two methods with one C function for the same, and would not put one in the other's place.
 */
static VALUE native_wrapper(VALUE native, VALUE inner, VALUE kind)
{
    int number = cc_number_of(kind_names, kind, "kind of wrapper");
    VALUE wrapped = rb_ary_new_from_args(4, inner, INT2FIX(number), Qnil, Qnil);
    VALUE body = rb_proc_new(wrapper, wrapped);
    /* A script may keep the wrapper for good. An older Ruby's copy of a Proc points into it. */
    rb_gc_register_mark_object(wrapped);
    rb_gc_register_mark_object(body);
    return body;
}

#define KIND_NAME(name) #name,

void cc_init_wrappers(void)
{
    static const char *const NAMES[] = {KINDS(KIND_NAME)};
    cc_define_symbols(&kind_names, "WRAPPER_KINDS", NAMES, KIND_COUNT);
    rb_define_singleton_method(cc_native, "wrapper", native_wrapper, 2);
}
