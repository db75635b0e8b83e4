/*
 * C may inline a method only while nobody has overridden it: while a call would still reach the
 * definition that the gem installed or recognised. Otherwise it makes the call that Lich would.
 *
 * CreatureCore::Overrides works that out for each class, and drops it all when a class changes.
 */
#ifndef CC_OVERRIDES_H
#define CC_OVERRIDES_H

#include "support/memo.h"
#include "support/methods.h"

struct cc_id_cache;

typedef struct {
    VALUE klass;
    cc_methods inlinable;
    /* Whether `klass` is a host's singleton class, and no Ruby method there names its storage. */
    bool may_index;
    /* Where `klass` is a host's singleton class: that host's cache, once it has been filled. */
    struct cc_id_cache *cache;
} cc_class_info;

/* A search starts in the first 64 slots, and there are too few classes to run off the end. */
enum { CC_MOST_CLASSES = 32, CC_CLASS_SLOTS = 64 + CC_MOST_CLASSES };
extern cc_class_info cc_classes[CC_CLASS_SLOTS];

/* Returns where in cc_classes the search for `klass` starts. */
static inline cc_class_info *cc_first_slot_for(VALUE klass)
{
    return &cc_classes[cc_address_hash(klass, 6)];
}

/* Returns what is known of `klass` already, or NULL. It is good until the next call into Ruby. */
static inline cc_class_info *cc_known_class(VALUE klass)
{
    cc_class_info *info = cc_first_slot_for(klass);
    for (; RB_UNLIKELY(info->klass != klass); info++) {
        if (!info->klass) return NULL;
    }
    return info;
}

/* The slow half of cc_class_info_for. */
COLDFUNC cc_class_info *cc_find_class_info(VALUE object);

/*
 * Returns what is known of the class of `object`. May call Ruby, and is good until the next such
 * call.
 */
static inline cc_class_info *cc_class_info_for(VALUE object)
{
    cc_class_info *info = cc_is_on_heap(object) ? cc_known_class(RBASIC_CLASS(object)) : NULL;
    return RB_LIKELY(info != NULL) ? info : cc_find_class_info(object);
}

/* Whether `method` may be inlined for `it`: a cc_class_info or a cc_receiver. No call into Ruby. */
#define cc_may_inline(it, method)                                                                  \
    RB_LIKELY(cc_methods_include(&(it)->inlinable, CC_METHOD_##method))

/* Whether `method` may be inlined for `object`. May call Ruby. */
#define cc_inlines(object, method) cc_may_inline(cc_class_info_for(object), method)

/* A creature that C is about to ask things of, with what may be inlined for it looked up once. */
typedef struct {
    VALUE creature;
    cc_methods inlinable;
    cc_memo *memo;
} cc_receiver;

/* A cc_receiver for `creature` and `memo`, which lasts to the end of the block. May call Ruby. */
#define cc_receiver_for(creature, memo)                                                            \
    (&(cc_receiver){creature, cc_class_info_for(creature)->inlinable, memo})

void cc_init_overrides(void);

#endif
