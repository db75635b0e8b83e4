/* Native::Matcher, the engine behind CreatureCore::Query. */
#ifndef CC_QUERY_H
#define CC_QUERY_H

void cc_init_query(void);

#endif
