/*
 * Which revision of Lich each method follows. revisions.rb says what they mean. No call into Ruby.
 */
#ifndef CC_REVISIONS_H
#define CC_REVISIONS_H

#include "support/methods.h"

/* Oldest first. */
#define CC_REVISIONS(X)                                                                            \
    X(original)                                                                                    \
    X(lower_case_statuses)                                                                         \
    X(sightings)                                                                                   \
    X(server_health)                                                                               \
    X(remembered_hostility)                                                                        \
    X(shared_facade)                                                                               \
    X(recycled_ids)                                                                                \
    X(template_facts)                                                                              \
    X(link_nouns)

#define CC_REVISION_NUMBER(name) CC_REVISION_##name,
enum { CC_REVISIONS(CC_REVISION_NUMBER) CC_REVISION_COUNT };

extern unsigned char cc_revision_of[CC_METHOD_COUNT];

/* Whether a method is as that revision, or a later one, left it. */
#define cc_follows(method, revision) (cc_revision_of[CC_METHOD_##method] >= CC_REVISION_##revision)

void cc_init_revisions(void);

#endif
