#include "filters/positions.h"

#include "support/collections.h"
#include "support/ivars.h"
#include "support/strings.h"

#define READ(it, METHOD, name)                                                                     \
    (cc_may_inline(it, METHOD) ? cc_get((it)->creature, name) : cc_send((it)->creature, #name))

/* The fields of a Room::LatestAssess::Reading. */
enum { LAST_ROW, VISIT, CREATURES, FACED, RANGE_TO_FACED };

/* Far more than an assess has. It bounds a program that applies rows by hand, and never moves. */
enum { MOST_ROWS = 1000 };

/* Lich's parser, once a query has needed it; or nil. */
static VALUE parser;

/* The last reading, as an Array. While it is nil and there is no parser, every row counts. */
static VALUE reading;

static inline bool is_up_to_date(void)
{
    VALUE rows = cc_get(parser, assess);
    if (NIL_P(reading) || !RB_TYPE_P(rows, T_ARRAY)) return false;

    VALUE last_row = RARRAY_LEN(rows) > 0 ? RARRAY_AREF(rows, RARRAY_LEN(rows) - 1) : Qnil;
    return last_row == RARRAY_AREF(reading, LAST_ROW) &&
           cc_get(parser, arrival_pcs) == RARRAY_AREF(reading, VISIT);
}

static inline VALUE latest_assess(void)
{
    if (NIL_P(parser) || RB_LIKELY(is_up_to_date())) return reading;
    return reading = cc_send1(cc_native, "read_assess", parser);
}

static inline bool has_row(VALUE assess, VALUE creature)
{
    return NIL_P(assess) || cc_has_identical(RARRAY_AREF(assess, CREATURES), creature);
}

static inline bool is_you(VALUE target)
{
    return RB_TYPE_P(target, T_STRING) &&
           cc_span_is_any_case(cc_bytes(target), cc_whole(target), "you");
}

/* Lich leaves the target in a relation that it does not know. A row by hand may have neither. */
static bool has_row_about_you(const cc_receiver *it)
{
    VALUE target = READ(it, TARGET, target);
    if (!NIL_P(target)) return is_you(target);

    VALUE relation = READ(it, RELATION, relation);
    if (!RB_TYPE_P(relation, T_STRING)) return NIL_P(relation);

    size_t end = cc_length(relation);
    size_t length = strlen(" you");
    return end > length &&
           cc_span_is_any_case(cc_bytes(relation), (cc_span){end - length, end}, " you");
}

bool cc_is_at_range(const cc_receiver *it, VALUE range)
{
    VALUE assess = latest_assess();
    if (has_row(assess, it->creature) && has_row_about_you(it)) {
        return READ(it, RANGE, range) == range;
    }
    return !NIL_P(assess) && RARRAY_AREF(assess, FACED) == it->creature &&
           RARRAY_AREF(assess, RANGE_TO_FACED) == range;
}

bool cc_is_placed(const cc_receiver *it, VALUE position)
{
    VALUE relation = READ(it, RELATION, relation);
    if (!RB_TYPE_P(relation, T_STRING) || cc_length(relation) != cc_length(position)) return false;
    if (!cc_same_bytes(cc_bytes(relation), cc_bytes(position), cc_length(position))) return false;

    return is_you(READ(it, TARGET, target)) && has_row(latest_assess(), it->creature);
}

bool cc_is_assessed(const cc_receiver *it, VALUE unused)
{
    bool enriched = cc_may_inline(it, ENRICHED) ? !NIL_P(cc_get(it->creature, enriched_at))
                                                : RTEST(cc_send(it->creature, "enriched?"));
    return enriched && has_row(latest_assess(), it->creature);
}

/* Outside Lich, a row that a program applies by hand joins the assess that a Driver last gave. */
void cc_note_assess_row(VALUE creature)
{
    if (RB_LIKELY(NIL_P(reading)) || !NIL_P(parser) || has_row(reading, creature)) return;

    VALUE creatures = RARRAY_AREF(reading, CREATURES);
    if (RARRAY_LEN(creatures) >= MOST_ROWS) rb_ary_shift(creatures);
    rb_ary_push(creatures, creature);
}

static VALUE native_set_assess_parser(VALUE native, VALUE given)
{
    if (given != parser) reading = Qnil;
    return parser = given;
}

static VALUE native_set_latest_assess(VALUE native, VALUE given)
{
    return reading = given;
}

void cc_init_positions(void)
{
    cc_keep(&parser, Qnil);
    cc_keep(&reading, Qnil);
    rb_define_singleton_method(cc_native, "assess_parser=", native_set_assess_parser, 1);
    rb_define_singleton_method(cc_native, "latest_assess=", native_set_latest_assess, 1);
}
