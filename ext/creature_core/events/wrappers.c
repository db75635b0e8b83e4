/* The one function behind every wrapper that Room::Watch puts around a method, C or Ruby. */
#include "events/events.h"

#include "support/collections.h"
#include "support/strings.h"

/* In the order of Watch::KINDS. Those up to REGISTER write to a creature. */
enum { WRITE, TAG, TAG_BY_ID, MARK, REGISTER, CLEAR_ROOM, CLEAR, LIST_END, PROMPT, CLOSING_TAG };

/* Each wrapper has an Array of these. The last receiver is kept bound. */
enum { INNER, KIND, BOUND_TO, BOUND };

typedef struct {
    VALUE wrapped, receiver;
    int kind, argc;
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
    int position = it->kind == REGISTER;
    VALUE id = position < it->argc ? it->argv[position] : Qnil;
    VALUE creature = it->kind <= TAG ? it->receiver : cc_known_by(it->room, id);
    it->record = RTEST(creature) ? cc_record_for(it->room, creature) : NULL;
    it->held = it->record ? it->record->self : Qnil;
}

/* A creature that is not there yet has no record, so the room notes who may be making one. */
#define WRITER(it) (*((it)->record ? &(it)->record->writer : &(it)->room->maker))
#define is_being_made(it) (!(it)->record->present && (it)->room->maker == (it)->thread)
#define is_tag(it) ((it)->kind == TAG || (it)->kind == TAG_BY_ID)

/* What a write changes is measured from the state just before it, so that must be up to date. */
static void begin_write(call *it)
{
    find_record(it);
    it->outermost = WRITER(it) != it->thread;
    WRITER(it) = it->thread;

    cc_record *record = it->record;
    if (!record || record->writes++ > 0 || is_being_made(it)) return;

    record->tagged &= record->present;
    if (!record->present || record->state.timed) cc_look(record);
}

static VALUE do_write(VALUE context)
{
    call *it = cc_context(context);
    begin_write(it);
    it->counted_tag = it->record && is_tag(it);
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
    if (it->kind > TAG && (!it->record || it->record->creature != it->result)) find_record(it);

    cc_record *record = it->record;
    if (!record) return;

    record->tagged |= is_tag(it);
    if (is_being_made(it) || record->writer == it->thread) return;

    if (!record->present) cc_guard(it->room, admit, record);
    if (record->present) cc_look(record);
    if (record->state.timed || cc_is_scripted(it->room, CC_HIT_POINTS)) cc_announce_change();
}

static VALUE end_write(VALUE context)
{
    call *it = cc_context(context);
    if (it->outermost) WRITER(it) = Qfalse;
    if (it->record) it->record->writes--;
    if (it->record) it->record->tags -= it->counted_tag;
    report_write(it);
    return Qnil;
}

static bool reads(VALUE text, const char *words)
{
    return cc_is_string(text) && cc_span_is(cc_bytes(text), cc_whole(text), words);
}

static int meaning_of_closing_tag(VALUE parser, VALUE name)
{
    if (reads(name, "prompt")) return PROMPT;
    if (!reads(name, "component") && !reads(name, "compDef")) return CLOSING_TAG;

    VALUE ids = rb_attr_get(parser, rb_intern("@active_ids"));
    return cc_is_array(ids) && reads(rb_ary_entry(ids, -1), "room objs") ? LIST_END : CLOSING_TAG;
}

/* GemStone's list holds its tags. DragonRealms' tags follow, up to the prompt. */
static void hear_parser(int kind)
{
    for (int game = 0; game < CC_GAMES; game++) {
        if (NIL_P(cc_rooms[game].journal)) continue;

        rb_ivar_set(cc_rooms[game].journal, rb_intern("@parser_thread"), rb_thread_current());
        if (kind == PROMPT || game == CC_GEMSTONE) cc_note_refresh(cc_rooms[game].host, true);
    }
}

static VALUE wrapper(VALUE first, VALUE wrapped, int argc, const VALUE *argv, VALUE block)
{
    VALUE receiver = rb_current_receiver();
    int kind = FIX2INT(RARRAY_AREF(wrapped, KIND));
    if (kind == CLOSING_TAG && argc > 0) kind = meaning_of_closing_tag(receiver, argv[0]);
    if (kind == PROMPT || kind == LIST_END) hear_parser(kind);
    if (kind == CLEAR_ROOM) cc_note_refresh(receiver, false);

    cc_room *room = kind <= REGISTER ? cc_room_of(receiver) : NULL;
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
    if (kind == CLEAR) cc_note_clearing(receiver, true);
    if (room && RARRAY_LEN(room->waiters) > 0) cc_announce_change();
    return result;
}

/*
 * Journal.wrapper(the UnboundMethod inside, kind) gives a Proc to define a method with. Ruby takes
 * two methods with one C function for the same, and would not put one in the other's place.
 */
static VALUE journal_wrapper(VALUE module, VALUE inner, VALUE kind)
{
    VALUE wrapped = rb_ary_new_from_args(4, inner, INT2FIX(NUM2INT(kind)), Qnil, Qnil);
    VALUE body = rb_proc_new(wrapper, wrapped);
    /* A script may keep the wrapper for good. An older Ruby's copy of a Proc points into it. */
    rb_gc_register_mark_object(wrapped);
    rb_gc_register_mark_object(body);
    return body;
}

void cc_init_wrappers(void)
{
    rb_define_singleton_method(cc_method_set("Journal"), "wrapper", journal_wrapper, 2);
}
