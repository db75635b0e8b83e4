#include "events/refresh.h"

#include "events/deaths.h"
#include "events/guard.h"
#include "events/records.h"
#include "events/waiting.h"
#include "registry/registry.h"
#include "registry/roster.h"

/* Each prompt leaves a new String there. While nothing is wrapped, that is the one sign of it. */
static VALUE last_prompt(const cc_room *room)
{
    return rb_attr_get(room->parser, rb_intern("@prompt"));
}

bool cc_prompted_since_refresh(const cc_room *room)
{
    return last_prompt(room) != room->refresh.prompt;
}

/* A second clear_room completes the roster before it, but for the empty one that a move leaves. */
static VALUE begin_refresh(VALUE context)
{
    cc_room *room = cc_context(context);
    VALUE outgoing = cc_present(room);
    bool whole = RARRAY_LEN(outgoing) > 0;
    if (whole && RARRAY_LEN(room->inboxes) > 0) cc_settle_records(room, outgoing);

    cc_refresh *refresh = &room->refresh;
    if (whole || NIL_P(refresh->before) || cc_prompted_since_refresh(room)) {
        refresh->before = outgoing;
    }
    struct timespec now;
    rb_timespec_now(&now);
    refresh->began = (double)now.tv_sec + ((double)now.tv_nsec / 1e9);
    refresh->prompt = last_prompt(room);
    refresh->thread = rb_thread_current();
    refresh->number++;
    if (refresh->thread != room->parser_thread) cc_announce_change();
    return Qnil;
}

static VALUE end_refresh(VALUE context)
{
    cc_room *room = cc_context(context);
    uint64_t number = room->refresh.number;
    VALUE present = RARRAY_LEN(room->inboxes) > 0 ? cc_present(room) : Qnil;
    if (number != room->refresh.number) return Qnil; /* another thread has begun the next */

    room->refresh.before = Qnil;
    if (!NIL_P(present)) cc_settle_records(room, present);
    if (RARRAY_LEN(room->waiters) > 0 || cc_is_scripted(room, CC_PART_hit_points)) {
        cc_announce_change();
    }
    return Qnil;
}

void cc_end_refresh(cc_room *room)
{
    cc_guard(room->inboxes, end_refresh, room);
}

/* A host that has forgotten everyone is as if in a new room. */
void cc_note_clearing(VALUE host, bool forgotten)
{
    cc_room *room = cc_room_of(host);
    if (!room) return;

    if (forgotten) {
        cc_end_refresh(room);
        cc_note_move(room);
    } else {
        cc_guard(room->inboxes, begin_refresh, room);
    }
}

void cc_init_refresh(void)
{
    cc_on_clearing = cc_note_clearing;
}
