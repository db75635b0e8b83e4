/*
 * The native half of creature_core. Each file defines its methods on a module under
 * CreatureCore::Native, and Ruby copies them to wherever Lich, or the gem's own classes, want them.
 * docs/architecture.md has the layers, the rules that all of them keep, and words such as "host".
 */
#include "assess/apply.h"
#include "assess/parser.h"
#include "events/guard.h"
#include "events/inbox.h"
#include "events/records.h"
#include "events/refresh.h"
#include "events/room_state.h"
#include "events/waiting.h"
#include "events/wrappers.h"
#include "facade.h"
#include "filters/conditions.h"
#include "filters/coup.h"
#include "filters/filters.h"
#include "filters/hit_points.h"
#include "filters/identity.h"
#include "filters/matcher.h"
#include "filters/matches.h"
#include "filters/positions.h"
#include "filters/targeting.h"
#include "filters/templates.h"
#include "flags/classification.h"
#include "flags/flag_tables.h"
#include "flags/status_tag.h"
#include "flags/statuses.h"
#include "flags/stun_estimate.h"
#include "flags/timers.h"
#include "flags/unarmed_combat.h"
#include "registry/ageing.h"
#include "registry/backend.h"
#include "registry/eviction.h"
#include "registry/limits.h"
#include "registry/registry.h"
#include "support/constants.h"
#include "support/debug.h"
#include "support/revisions.h"
#include "support/self_test.h"

static void init_support(void)
{
    cc_init_ruby_calls();
    cc_init_self_test();
    cc_init_ivars();
    cc_init_overrides();
    cc_init_revisions();
    cc_init_constants();
    cc_init_clock();
    cc_init_debug();
}

static void init_events(void)
{
    cc_init_waiting();
    cc_init_inbox();
    cc_init_guard();
    cc_init_room();
    cc_init_records();
    cc_init_refresh();
    cc_init_room_state();
    cc_init_wrappers();
}

RUBY_FUNC_EXPORTED void Init_creature_core(void)
{
    init_support();

    cc_init_id_cache();
    cc_init_backend();
    cc_init_limits();
    cc_init_ageing();
    cc_init_eviction();
    cc_init_registry();
    cc_init_flag_tables();
    cc_init_timers();
    cc_init_classification();
    cc_init_statuses();
    cc_init_stun_estimate();
    cc_init_unarmed_combat();
    cc_init_status_tag();
    cc_init_templates();
    cc_init_hit_points();
    cc_init_coup();
    cc_init_conditions();
    cc_init_targeting();
    cc_init_filters();
    cc_init_matches();
    cc_init_identity();
    cc_init_positions();
    cc_init_matcher();
    cc_init_assess_parser();
    cc_init_assess_apply();
    cc_init_facade();
    init_events();
}
