/*
 * The native half of creature_core. Each file defines its methods on a module under
 * CreatureCore::Native, and Ruby copies them to wherever Lich, or the gem's own classes, want them.
 *
 * Reading order:
 *
 *   core/          scanners, name tables and the id index; no ruby.h
 *   stock          which methods nobody has overridden, and so may be inlined
 *   values fields clock debug rules vocabulary
 *                  small services that everything below uses
 *   store storage  the native registry, and the seam that hides whether it is in use
 *   registry eviction statuses snapshot filters targeting hit_points assess enrichment facade
 *                  Lich's methods
 *   query          CreatureCore's compiled queries
 *
 * Two rules hold throughout. Any call into Ruby may raise, switch threads, compact the heap or
 * change what we are reading, so no pointer or length is kept across one. And Ruby delivers
 * Thread#kill only inside such a call, so a run of writes with no call between them is atomic.
 */
#include "creature_core.h"

#include "assess.h"
#include "clock.h"
#include "debug.h"
#include "enrichment.h"
#include "eviction.h"
#include "facade.h"
#include "fields.h"
#include "filters.h"
#include "hit_points.h"
#include "query.h"
#include "registry.h"
#include "rules.h"
#include "snapshot.h"
#include "statuses.h"
#include "stock.h"
#include "storage.h"
#include "targeting.h"
#include "values.h"
#include "vocabulary.h"

VALUE cc_native;

VALUE cc_method_set(const char *name)
{
    return rb_define_module_under(cc_native, name);
}

void cc_keep(VALUE *place, VALUE value)
{
    *place = value;
    rb_gc_register_address(place);
    RB_GC_GUARD(value);
}

VALUE cc_call1(VALUE receiver, ID name, VALUE argument)
{
    return rb_funcallv(receiver, name, 1, &argument);
}

RUBY_FUNC_EXPORTED void Init_creature_core(void)
{
    cc_keep(&cc_native, rb_define_module_under(rb_define_module("CreatureCore"), "Native"));

    cc_init_values();
    cc_init_fields();
    cc_init_stock();
    cc_init_clock();
    cc_init_debug();
    cc_init_rules();
    cc_init_vocabulary();

    cc_init_storage();
    cc_init_registry();
    cc_init_eviction();
    cc_init_statuses();
    cc_init_snapshot();
    cc_init_filters();
    cc_init_hit_points();
    cc_init_targeting();
    cc_init_assess();
    cc_init_enrichment();
    cc_init_facade();
    cc_init_query();
}
