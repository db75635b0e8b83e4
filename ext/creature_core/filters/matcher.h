/* Native::Matcher, the engine behind Room::Query. */
#ifndef CC_MATCHER_H
#define CC_MATCHER_H

void cc_init_matcher(void);

#endif
