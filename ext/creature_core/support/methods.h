/* Lich's methods that C inlines, or that have changed. The names are those of revisions.rb. */
#ifndef CC_METHODS_H
#define CC_METHODS_H

#include <stdbool.h>
#include <stdint.h>

#define CC_METHODS(X)                                                                              \
    X(REGISTER, "ClassMethods#register")                                                           \
    X(MARK_IN_ROOM, "ClassMethods#mark_in_room")                                                   \
    X(CLEAR_ROOM, "ClassMethods#clear_room")                                                       \
    X(CLEAR, "ClassMethods#clear")                                                                 \
    X(CURRENT_ROOM_IDS, "ClassMethods#current_room_ids")                                           \
    X(LOOKUP, "ClassMethods#[]")                                                                   \
    X(AUTO_REGISTER, "ClassMethods#auto_register?")                                                \
    X(MAX_SIZE, "ClassMethods#max_size")                                                           \
    X(SIZE, "ClassMethods#size")                                                                   \
    X(FULL, "ClassMethods#full?")                                                                  \
    X(INSTANCES, "ClassMethods#instances")                                                         \
    X(ROOM_ROSTER, "ClassMethods#room_roster")                                                     \
    X(CLEANUP_OLD, "ClassMethods#cleanup_old")                                                     \
    X(HOUSEKEEP, "ClassMethods#housekeep")                                                         \
    X(TARGETS, "ClassMethods#targets")                                                             \
    X(IN_ROOM, "ClassMethods#in_room")                                                             \
    X(APPLY_FILTERS, "ClassMethods#apply_filters")                                                 \
    X(KNOWN_FLAG, "ClassMethods#known_flag?")                                                      \
    X(LAST_SEEN_AT, "InstanceMethods#last_seen_at")                                                \
    X(TOUCH_SEEN, "InstanceMethods#touch_seen")                                                    \
    X(ADD_STATUS, "InstanceMethods#add_status")                                                    \
    X(REMOVE_STATUS, "InstanceMethods#remove_status")                                              \
    X(EXPIRE_STATUSES, "InstanceMethods#cleanup_expired_statuses")                                 \
    X(HAS_STATUS, "InstanceMethods#has_status?")                                                   \
    X(STATUSES, "InstanceMethods#statuses")                                                        \
    X(CRTR_FLAG, "InstanceMethods#crtr_flag?")                                                     \
    X(TAGGED, "InstanceMethods#crtr_flags?")                                                       \
    X(EVER_HOSTILE, "InstanceMethods#ever_hostile?")                                               \
    X(FLAG_ACTIVE, "InstanceMethods#flag_active?")                                                 \
    X(SYNC, "InstanceMethods#sync_crtr_status")                                                    \
    X(STRICT_INTEGER, "InstanceMethods#strict_crtr_integer")                                       \
    X(DEBUG_LEVEL, "InstanceMethods#debug_level")                                                  \
    X(DEBUG_LOG, "InstanceMethods#debug_log")                                                      \
    X(GEMSTONE_CREATED_AT, "Gemstone::CreatureInstance#created_at")                                \
    X(GEMSTONE_ID, "Gemstone::CreatureInstance#id")                                                \
    X(GEMSTONE_NAME, "Gemstone::CreatureInstance#name")                                            \
    X(GEMSTONE_NOUN, "Gemstone::CreatureInstance#noun")                                            \
    X(GEMSTONE_VALID_TARGET, "Gemstone::CreatureInstance#valid_target?")                           \
    X(MUCKLED, "Gemstone::CreatureInstance#muckled?")                                              \
    X(DEAD, "Gemstone::CreatureInstance#dead?")                                                    \
    X(LOW_HP, "Gemstone::CreatureInstance#low_hp?")                                                \
    X(HP_PERCENT, "Gemstone::CreatureInstance#hp_percent")                                         \
    X(CURRENT_HP, "Gemstone::CreatureInstance#current_hp")                                         \
    X(MAX_HP, "Gemstone::CreatureInstance#max_hp")                                                 \
    X(INFERRED_MAX_HP, "Gemstone::CreatureInstance#inferred_max_hp")                               \
    X(AUTHORITATIVE_HEALTH, "Gemstone::CreatureInstance#authoritative_health?")                    \
    X(CLEAR_STUN_ESTIMATE, "Gemstone::CreatureInstance#clear_stun_estimate")                       \
    X(STUN_ESTIMATE_ACTIVE, "Gemstone::CreatureInstance#stun_estimate_active?")                    \
    X(UCS_EXPIRED, "Gemstone::CreatureInstance#ucs_expired?")                                      \
    X(TEMPLATE, "Gemstone::CreatureInstance#template")                                             \
    X(TEMPLATE_LOOKUP, "Gemstone::CreatureTemplate.[]")                                            \
    X(LOAD_TEMPLATES, "Gemstone::CreatureTemplate.load_all")                                       \
    X(FIX_TEMPLATE_NAME, "Gemstone::CreatureTemplate.fix_template_name")                           \
    X(TEMPLATE_MAX_HP, "Gemstone::CreatureTemplate#max_hp")                                        \
    X(TEMPLATE_UNDEAD, "Gemstone::CreatureTemplate#undead")                                        \
    X(GEMSTONE_REGISTER, "Gemstone::Creature.register")                                            \
    X(GEMSTONE_HOST, "Gemstone::Creature.instance_class")                                          \
    X(DRAGONREALMS_CREATED_AT, "DragonRealms::CreatureInstance#created_at")                        \
    X(DRAGONREALMS_ID, "DragonRealms::CreatureInstance#id")                                        \
    X(DRAGONREALMS_NAME, "DragonRealms::CreatureInstance#name")                                    \
    X(DRAGONREALMS_NOUN, "DragonRealms::CreatureInstance#noun")                                    \
    X(DRAGONREALMS_VALID_TARGET, "DragonRealms::CreatureInstance#valid_target?")                   \
    X(FEED_ASSESS, "DragonRealms::CreatureInstance#feed_assess")                                   \
    X(PARSE_ASSESS_STATUS, "DragonRealms::CreatureInstance#parse_assess_status")                   \
    X(DERIVE_NOUN, "DragonRealms::CreatureInstance#derive_noun")                                   \
    X(RESOLVE_NOUN, "DragonRealms::CreatureInstance#resolve_noun")                                 \
    X(RANGE, "DragonRealms::CreatureInstance#range")                                               \
    X(RELATION, "DragonRealms::CreatureInstance#relation")                                         \
    X(TARGET, "DragonRealms::CreatureInstance#target")                                             \
    X(ENRICHED, "DragonRealms::CreatureInstance#enriched?")                                        \
    X(OFF_BALANCE, "DragonRealms::CreatureInstance#off_balance?")                                  \
    X(CONDITION, "DragonRealms::CreatureInstance#condition?")                                      \
    X(CURSED, "DragonRealms::CreatureInstance#cursed?")                                            \
    X(FRIENDLY, "DragonRealms::CreatureInstance#friendly?")                                        \
    X(MATCHES, "DragonRealms::CreatureInstance#matches?")                                          \
    X(BALANCE_PATTERN, "DragonRealms::CreatureInstance.balance_pattern")                           \
    X(DRAGONREALMS_HOST, "DragonRealms::Creature.instance_class")                                  \
    X(PARSE_ASSESS_LINE, "XMLParser#parse_assess_line")

#define CC_METHOD_NUMBER(method, name) CC_METHOD_##method,
enum { CC_METHODS(CC_METHOD_NUMBER) CC_METHOD_COUNT };

/* A set of those methods, with as many words as they need. All zeroes is the empty set. */
typedef struct {
    uint32_t words[(CC_METHOD_COUNT + 31) / 32];
} cc_methods;

/* Whether `set` has the method with that `number`. */
static inline bool cc_methods_include(const cc_methods *set, int number)
{
    return (set->words[number / 32] & (UINT32_C(1) << (number % 32))) != 0;
}

/* Adds the method with that `number` to `set`. */
static inline void cc_methods_add(cc_methods *set, int number)
{
    set->words[number / 32] |= UINT32_C(1) << (number % 32);
}

#endif
