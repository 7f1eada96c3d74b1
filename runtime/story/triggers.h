/* Setting triggers off.
 *
 * One that is idle costs next to nothing. Events find theirs through an index, timers keep the earliest time
 * that any rings, and one that tests only variables in each tick sleeps until a variable changes. */
#pragma once

#include "story/ears.h"

typedef enum {
    EX_ATTEMPT_HEARD, /* an event of a type that some wait for; it has only a scope */
    EX_ATTEMPT_FIRED,
    EX_ATTEMPT_REFUSED, /* by its conditions */
    EX_ATTEMPT_WAS_OFF, /* and so nobody has asked whether its ear matches the event */
} ExAttemptOutcome;

/* What a tracer is told when something comes that a trigger waits for. */
typedef struct ExAttempt {
    ExAttemptOutcome outcome;
    const ExScope *scope;
    const ExTrigger *trigger;
    const ExTriggerState *state;
    const ExEar *ear; /* NULL if a step or a script has run it */
    uint32_t n_draws; /* the plot's, before its conditions were tested */
} ExAttempt;

/* It gives the plot a state for each trigger that lacks one. */
ExTriggers *ex_triggers_new(ExStory *story);
void ex_triggers_free(ExTriggers *triggers);

/* NULL if the mission has lost it since the game was saved. */
const ExTrigger *ex_triggers_find(const ExTriggers *triggers, const char *id);
bool ex_triggers_is_on(const ExTriggers *triggers, const ExTrigger *trigger);

/* How often any has fired since these were made. */
guint ex_triggers_count_firings(const ExTriggers *triggers);

/* The clock at which the timer @when next rings, or UINT32_MAX. */
uint32_t ex_triggers_find_alarm(const ExTriggers *triggers, const ExBlock *when);

/* These four are as in story.h. */
bool ex_triggers_listen(const ExTriggers *triggers, const ExEventType *type);
void ex_triggers_watch_all(ExTriggers *triggers, bool marks, bool regions);
void ex_triggers_hear(ExTriggers *triggers, const ExEvent *event, int round);
bool ex_triggers_are_at_rest(const ExTriggers *triggers);

/* While timers are frozen, only the steps that wait for something else go on. */
void ex_triggers_step(ExTriggers *triggers, bool is_frozen);
