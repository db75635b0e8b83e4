/*
 * Reads one row of DragonRealms' assess output, in time linear in its length:
 *
 *   A jeol moradu (3: cursed and off balance) is flanking a rat (2) at melee range.  | F
 *   name           number  status                relation target     range          face hint
 */
#ifndef CC_ASSESS_SCAN_H
#define CC_ASSESS_SCAN_H

#include "text.h"

typedef enum { CC_RANGE_MELEE, CC_RANGE_POLE, CC_RANGE_MISSILE, CC_RANGE_COUNT } cc_range;

/* An absent number or target is an empty span. */
typedef struct {
    cc_span name;
    cc_span number;
    cc_span status;
    cc_span relation;
    cc_span target;
    cc_span target_number;
    cc_range range;
} cc_assess_row;

/* Whether `line`, a span of `text`, is the sentence that opens an assess block. */
bool cc_is_assess_header(cc_text text, cc_span line);

/*
 * Returns the first face hint that ends a line in `line`, a stripped span of `text`. The span is
 * empty if there is none.
 */
cc_span cc_find_face_hint(cc_text text, cc_span line);

/*
 * Fills `row` from `line`, a stripped span of `text` that has lost its face hint. Returns false if
 * it holds no row.
 */
bool cc_scan_assess_row(cc_text text, cc_span line, cc_assess_row *row);

#endif
