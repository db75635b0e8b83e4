/*
 * Native code may inline a method only while it is "stock": still the definition that the gem
 * installed or recognised. Otherwise it makes the Ruby call that Lich would have made.
 *
 * CreatureCore::Stock works out a verdict for each class and drops them all when one changes.
 */
#ifndef CC_STOCK_H
#define CC_STOCK_H

#include "core/name_table.h"
#include "creature_core.h"

/* A role is a method name, with a prefix where that name has more than one stock meaning. */
#define CC_ROLES(X)                                                                                \
    X(REGISTER, "register")                                                                        \
    X(MARK_IN_ROOM, "mark_in_room")                                                                \
    X(CLEAR_ROOM, "clear_room")                                                                    \
    X(LOOKUP, "[]")                                                                                \
    X(AUTO_REGISTER, "auto_register?")                                                             \
    X(MAX_SIZE, "max_size")                                                                        \
    X(SIZE, "size")                                                                                \
    X(FULL, "full?")                                                                               \
    X(INSTANCES, "instances")                                                                      \
    X(ROOM_ROSTER, "room_roster")                                                                  \
    X(CLEANUP_OLD, "cleanup_old")                                                                  \
    X(HOUSEKEEP, "housekeep")                                                                      \
    X(TARGETS, "targets")                                                                          \
    X(IN_ROOM, "in_room")                                                                          \
    X(APPLY_FILTERS, "apply_filters")                                                              \
    X(KNOWN_FLAG, "known_flag?")                                                                   \
    X(BALANCE_PATTERN, "balance_pattern")                                                          \
    X(CREATED_AT, "created_at")                                                                    \
    X(LAST_SEEN_AT, "last_seen_at")                                                                \
    X(TOUCH_SEEN, "touch_seen")                                                                    \
    X(ADD_STATUS, "add_status")                                                                    \
    X(REMOVE_STATUS, "remove_status")                                                              \
    X(EXPIRE_STATUSES, "cleanup_expired_statuses")                                                 \
    X(HAS_STATUS, "has_status?")                                                                   \
    X(CRTR_FLAG, "crtr_flag?")                                                                     \
    X(FLAG_ACTIVE, "flag_active?")                                                                 \
    X(SYNC, "sync_crtr_status")                                                                    \
    X(DEBUG_LEVEL, "debug_level")                                                                  \
    X(DEBUG_LOG, "debug_log")                                                                      \
    X(GEMSTONE_VALID_TARGET, "gemstone valid_target?")                                             \
    X(DRAGONREALMS_VALID_TARGET, "dragonrealms valid_target?")                                     \
    X(MUCKLED, "muckled?")                                                                         \
    X(DEAD, "dead?")                                                                               \
    X(HP_PERCENT, "hp_percent")                                                                    \
    X(CURRENT_HP, "current_hp")                                                                    \
    X(MAX_HP, "max_hp")                                                                            \
    X(INFERRED_MAX_HP, "inferred_max_hp")                                                          \
    X(AUTHORITATIVE_HEALTH, "authoritative_health?")                                               \
    X(TEMPLATE, "template")                                                                        \
    X(TEMPLATE_MAX_HP, "template max_hp")                                                          \
    X(FEED_ASSESS, "feed_assess")                                                                  \
    X(PARSE_ASSESS_STATUS, "parse_assess_status")                                                  \
    X(DERIVE_NOUN, "derive_noun")

#define CC_ROLE_NUMBER(role, name) CC_ROLE_##role,
enum { CC_ROLES(CC_ROLE_NUMBER) CC_ROLE_COUNT };
_Static_assert((int)CC_ROLE_COUNT <= (int)CC_MOST_NAMES, "roles must fit one mask");

#define CC_ROLE(role) CC_BIT(CC_ROLE_##role)

struct cc_once;
struct cc_store;

typedef struct {
    VALUE klass;
    cc_mask stock;
    /* Where `klass` is a host's singleton class: that host's registry, once storage.c knows it. */
    struct cc_store *store;
} cc_verdict;

/* A creature while one question is asked of it. */
typedef struct {
    VALUE creature;
    cc_mask stock;
    struct cc_once *once;
} cc_subject;

#define cc_may_inline(subject, role) RB_LIKELY(((subject)->stock & CC_ROLE(role)) != 0)

enum { CC_VERDICT_SLOTS = 64 };
extern cc_verdict cc_verdicts[CC_VERDICT_SLOTS];

static inline size_t cc_verdict_slot(VALUE klass)
{
    return (size_t)(((uint64_t)klass * UINT64_C(0x9E3779B97F4A7C15)) >> 58);
}

COLDFUNC cc_verdict *cc_find_verdict(VALUE object);

/* May call into Ruby. The result is good until the next such call. */
static inline cc_verdict *cc_verdict_for(VALUE object)
{
    if (RB_LIKELY(!RB_SPECIAL_CONST_P(object))) {
        cc_verdict *verdict = &cc_verdicts[cc_verdict_slot(RBASIC_CLASS(object))];
        if (RB_LIKELY(verdict->klass == RBASIC_CLASS(object))) return verdict;
    }
    return cc_find_verdict(object);
}

static inline cc_mask cc_stock_of(VALUE object)
{
    return cc_verdict_for(object)->stock;
}

static inline bool cc_all_stock(VALUE object, cc_mask roles)
{
    return (cc_stock_of(object) & roles) == roles;
}

#define cc_subject_of(creature, once) (&(cc_subject){creature, cc_stock_of(creature), once})

#define cc_is_stock(object, role) cc_all_stock(object, CC_ROLE(role))

void cc_init_stock(void);

#endif
