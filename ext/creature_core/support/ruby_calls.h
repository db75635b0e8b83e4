/*
 * Calling Ruby, and being called by it.
 *
 * Every header says which of its functions "may call Ruby". Such a call may raise, switch threads,
 * compact the heap or change what we are reading, so no pointer or length is kept across one. The
 * other functions may still allocate, and so collect, but no other thread runs during them.
 */
#ifndef CC_RUBY_CALLS_H
#define CC_RUBY_CALLS_H

#include <ruby.h>
#include <ruby/version.h>
#include <stdbool.h>
#include <stdint.h>

/* Keeps a slow path out of its caller, which then has fewer registers to save. */
#define CC_APART __attribute__((noinline))

/* Keeps a fast path inside a loop, however large the compiler finds it. */
#define CC_INSIDE __attribute__((always_inline)) inline

/* CreatureCore::Native */
extern VALUE cc_native;

/*
 * Returns the module with that `name` under Native, which holds methods until Ruby copies them to
 * their place.
 */
VALUE cc_method_set(const char *name);

/* Defines a class with that `name` under Native, and returns it. Only C can make its instances. */
VALUE cc_native_class(const char *name);

/*
 * Stores `value` in the static variable at `place`, and tells the collector about it. Call it once
 * for each variable.
 */
void cc_keep(VALUE *place, VALUE value);

/*
 * How many of the calls below have been made, counting from one. Any of them may run a method that
 * changes a creature. So where Lich asks twice, C keeps the first answer only if this stood still.
 */
extern uint64_t cc_ruby_calls;

/* Whether cc_ruby_calls is still `count`. */
static inline bool cc_no_call_since(uint64_t count)
{
    return RB_LIKELY(cc_ruby_calls == count);
}

/* Ordinary Ruby calls. `name` is a literal, so that its ID is looked up once. */
#define cc_send(receiver, name) cc_call(receiver, rb_intern(name), 0, NULL)
#define cc_send1(receiver, name, a) cc_call1(receiver, rb_intern(name), a)
#define cc_send2(receiver, name, a, b) cc_call(receiver, rb_intern(name), 2, (VALUE[]){a, b})
#define cc_send3(receiver, name, a, b, c) cc_call(receiver, rb_intern(name), 3, (VALUE[]){a, b, c})

/* Calls the method `name` on `receiver` with `count` `arguments`, and returns its result. */
static inline VALUE cc_call(VALUE receiver, ID name, int count, const VALUE *arguments)
{
    cc_ruby_calls++;
    return rb_funcallv(receiver, name, count, arguments);
}

/*
 * cc_call with one `argument`, which the fast paths fall back on. Out of line, it spares them an
 * array and its stack canary.
 */
COLDFUNC VALUE cc_call1(VALUE receiver, ID name, VALUE argument);

#define cc_symbol(name) ID2SYM(rb_intern(name))

static inline VALUE cc_boolean(bool value)
{
    return value ? Qtrue : Qfalse;
}

/*
 * Callbacks of the C API take their context as a VALUE. This turns that `address` back into a
 * pointer.
 */
static inline void *cc_context(VALUE address)
{
    return (void *)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* Returns a number of that many `bits` for `object`, which must be pinned. */
static inline size_t cc_address_hash(VALUE object, int bits)
{
    return (size_t)(((uint64_t)object * UINT64_C(0x9E3779B97F4A7C15)) >> (64 - bits));
}

/* Whether `value` has a header to read. Two branches cost less than RB_SPECIAL_CONST_P's one. */
static inline bool cc_is_on_heap(VALUE value)
{
    if (RB_UNLIKELY(value & RUBY_IMMEDIATE_MASK)) return false;
    return RB_LIKELY(RUBY_API_VERSION_CODE >= 30200 ? value != Qfalse : RTEST(value));
}

/*
 * Whether `value` is an instance of exactly `klass`, with no methods of its own. Ruby lets a core
 * class have instances of one type only.
 */
static inline bool cc_is_exactly(VALUE value, VALUE klass)
{
    return cc_is_on_heap(value) && RB_LIKELY(RBASIC_CLASS(value) == klass);
}

void cc_init_ruby_calls(void);

#endif
