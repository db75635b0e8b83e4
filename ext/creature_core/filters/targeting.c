#include "filters/targeting.h"

#include "core/naming.h"
#include "filters/hit_points.h"
#include "flags/statuses.h"

static VALUE dead_flag, hostile_flag, sympathetic_flag;

/* A name may be a String, a Symbol or nil, as it may for =~. */
static inline bool reads_as(VALUE name, bool (*rule)(cc_text, size_t))
{
    if (RB_UNLIKELY(!cc_is_string(name))) {
        if (NIL_P(name)) return false;
        name = RB_SYMBOL_P(name) ? rb_sym2str(name) : rb_str_to_str(name);
    }
    VALUE marked = cc_mark_non_ascii(name);
    return rule(cc_bytes(marked), cc_length(marked));
}

static inline VALUE gemstone_dead(const cc_receiver *it)
{
    VALUE flagged = cc_crtr_flag(it, dead_flag);
    return RTEST(flagged) ? flagged : cc_is_dead(it);
}

static inline bool gemstone_valid(const cc_receiver *it)
{
    VALUE creature = it->creature;
    if (RTEST(gemstone_dead(it)) || reads_as(cc_get(creature, name), cc_names_a_decoy))
        return false;
    return !reads_as(cc_get(creature, noun), cc_names_a_limb) ||
           reads_as(cc_get(creature, name), cc_names_a_kraken_tentacle);
}

static inline bool dragonrealms_valid(const cc_receiver *it)
{
    return !RTEST(cc_crtr_flag(it, dead_flag));
}

static inline bool is_valid(const cc_receiver *it)
{
    if (cc_may_inline(it, DRAGONREALMS_VALID_TARGET)) return dragonrealms_valid(it);
    if (cc_may_inline(it, GEMSTONE_VALID_TARGET)) return gemstone_valid(it);
    return RTEST(cc_send(it->creature, "valid_target?"));
}

static bool was_ever_hostile(const cc_receiver *it)
{
    return RTEST(cc_may_inline(it, EVER_HOSTILE) ? cc_get(it->creature, ever_hostile)
                                                 : cc_send(it->creature, "ever_hostile?"));
}

/* Sympathy swaps a creature's flags in mid-fight, and a mount has no tag until it is hurt. */
static bool is_hostile_unflagged(VALUE host, const cc_receiver *it)
{
    if (RTEST(cc_crtr_flag(it, sympathetic_flag)) && was_ever_hostile(it)) return true;
    if (cc_is_tagged(it)) return false;

    cc_memo *memo = it->memo;
    if (!RTEST(memo->game_target_ids))
        memo->game_target_ids = cc_send(host, "unreported_target_ids");
    return cc_list_includes(memo->game_target_ids, cc_send(cc_send(it->creature, "id"), "to_s"));
}

CC_APART static bool ask_if_target(VALUE host, VALUE creature, cc_memo *memo)
{
    const cc_receiver *it = cc_receiver_for(creature, memo);
    if (!is_valid(it)) return false;
    if (RTEST(cc_crtr_flag(it, hostile_flag))) return true;
    return cc_follows(TARGETS, remembered_hostility) && is_hostile_unflagged(host, it);
}

/* GemStone's valid_target?, after its flag: it is alive, and neither a decoy nor a limb. */
static inline bool glance_valid_target(const cc_glance *look)
{
    VALUE name = cc_field(&look->fields, name);
    VALUE noun = cc_field(&look->fields, noun);
    return cc_glance_not_dead(look) && cc_is_known_ascii(name) &&
           !cc_names_a_decoy(cc_bytes(name), cc_length(name)) &&
           (NIL_P(noun) ||
            (cc_is_known_ascii(noun) && !cc_names_a_limb(cc_bytes(noun), cc_length(noun))));
}

/* Whether `targets` lists `creature`, or Qundef if a glance cannot tell. */
static inline VALUE glance_is_target(VALUE creature)
{
    cc_glance look;
    if (!cc_glance_at(creature, &look) || !cc_glance_at_flags(&look)) return Qundef;

    bool by_flag_alone = cc_may_inline(look.info, DRAGONREALMS_VALID_TARGET);
    if (!by_flag_alone && !cc_may_inline(look.info, GEMSTONE_VALID_TARGET)) return Qundef;

    VALUE dead = cc_glance_crtr_flag(&look, dead_flag);
    if (dead != Qfalse) return dead == Qtrue ? Qfalse : Qundef;
    if (!by_flag_alone && !glance_valid_target(&look)) return Qundef;

    VALUE hostile = cc_glance_crtr_flag(&look, hostile_flag);
    if (hostile != Qfalse) return hostile == Qtrue ? Qtrue : Qundef;
    if (!cc_follows(TARGETS, remembered_hostility)) return Qfalse;

    bool bystander =
        cc_may_inline(look.info, TAGGED) && cc_glance_crtr_flag(&look, sympathetic_flag) == Qfalse;
    return bystander ? Qfalse : Qundef;
}

long cc_keep_targets(VALUE host, VALUE *creatures, long count, cc_memo *memo)
{
    long kept = 0;
    for (long at = 0; at < count; at++) {
        VALUE creature = creatures[at];
        VALUE seen = glance_is_target(creature);
        if (RB_LIKELY(seen != Qundef) ? seen == Qtrue : ask_if_target(host, creature, memo))
            creatures[kept++] = creature;
    }
    return kept;
}

static inline bool glance_has_status(const cc_glance *look, const char *name)
{
    return cc_glance_has_status(look, name, strlen(name));
}

/* The last four reasons in GemStone's muckled?. */
static inline bool glance_muckled_by_status(const cc_glance *look)
{
    return glance_has_status(look, "stunned") || glance_has_status(look, "sleeping") ||
           glance_has_status(look, "immobilized") || glance_has_status(look, "rooted");
}

CC_APART static VALUE ask_if_muckled_by_status(VALUE creature, bool timers_checked, cc_memo *memo)
{
    cc_glance look;
    if (cc_glance_at(creature, &look) && cc_glance_at_current_statuses(&look, timers_checked))
        return cc_boolean(glance_muckled_by_status(&look));

    const cc_receiver *it = cc_receiver_for(creature, memo);
    uint64_t calls = cc_ruby_calls;
    VALUE reason = cc_has_status_named(it, "stunned", timers_checked);
    if (!RTEST(reason)) reason = cc_has_status_named(it, "sleeping", cc_no_call_since(calls));
    if (!RTEST(reason)) reason = cc_has_status_named(it, "immobilized", cc_no_call_since(calls));
    return RTEST(reason) ? reason : cc_has_status_named(it, "rooted", cc_no_call_since(calls));
}

/* The order is Lich's, which matters to overrides and to when a template is first looked up. */
CC_APART static VALUE ask_if_muckled(VALUE creature, cc_memo *memo)
{
    const cc_receiver *it = cc_receiver_for(creature, memo);
    uint64_t calls = cc_ruby_calls;
    VALUE reason = cc_has_status_named(it, "webbed", false);
    if (!RTEST(reason)) reason = gemstone_dead(it);
    return RTEST(reason) ? reason
                         : ask_if_muckled_by_status(creature, cc_no_call_since(calls), memo);
}

static inline VALUE muckled(VALUE creature, cc_memo *memo)
{
    cc_glance look;
    bool alive = cc_glance_at(creature, &look) && cc_glance_at_flags(&look) &&
                 cc_glance_crtr_flag(&look, dead_flag) == Qfalse && cc_glance_not_dead(&look);
    if (!alive || !cc_glance_at_current_statuses(&look, false))
        return ask_if_muckled(creature, memo);
    return cc_boolean(glance_has_status(&look, "webbed") || glance_muckled_by_status(&look));
}

bool cc_is_muckled(VALUE creature, cc_memo *memo)
{
    return RTEST(cc_inlines(creature, MUCKLED) ? muckled(creature, memo)
                                               : cc_send(creature, "muckled?"));
}

static VALUE gemstone_muckled(VALUE creature)
{
    return muckled(creature, &(cc_memo){0});
}

static VALUE gemstone_valid_target(VALUE creature)
{
    return cc_boolean(gemstone_valid(cc_receiver_for(creature, &(cc_memo){0})));
}

static VALUE dragonrealms_valid_target(VALUE creature)
{
    return cc_boolean(dragonrealms_valid(cc_receiver_for(creature, NULL)));
}

void cc_init_targeting(void)
{
    cc_keep(&dead_flag, cc_symbol("dead"));
    cc_keep(&hostile_flag, cc_symbol("hostile"));
    cc_keep(&sympathetic_flag, cc_symbol("sympathetic"));

    VALUE gemstone = cc_method_set("GemStoneMethods");
    rb_define_method(gemstone, "valid_target?", gemstone_valid_target, 0);
    rb_define_method(gemstone, "muckled?", gemstone_muckled, 0);
    rb_define_method(cc_method_set("DragonRealmsMethods"), "valid_target?",
                     dragonrealms_valid_target, 0);
}
