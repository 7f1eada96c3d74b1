/* What a plugin adds to the explanations of a play test, in a campaign that has switched it on. Its rules
 * give their reasons to the tracer as events, as the core's do (sim/decisions.h). */
#pragma once

#include "schema/plugin.h"
#include "session/session.h"
#include "trace/remarks.h"

/* Each may be NULL. */
typedef struct {
    /* What to call an id that is no character's, or else NULL. */
    char *(*name)(const ExWorld *world, int64_t id);
    /* For someone who is on the map; see facts.h. */
    void (*add_facts)(const ExSession *session, int64_t id, GArray *facts);
    /* Returns whether it has better words for one of someone's events than the event's sentence. A remark
     * with a depth is a reason for the one that follows it in time, and shows no tick. */
    bool (*tell_event)(const ExSession *session, const ExEvent *event, ExRemark *remark);
} ExTraceExtension;

/* Takes an ExTraceExtension. */
extern const ExExtensionPoint ex_trace_point;

char *ex_tell_name_by_plugins(const ExWorld *world, int64_t id);
void ex_facts_add_by_plugins(const ExSession *session, int64_t id, GArray *facts);
bool ex_tell_event_by_plugins(const ExSession *session, const ExEvent *event, ExRemark *remark);
