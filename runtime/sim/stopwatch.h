/* Finding out which rules a tick's time goes to. The world has no clock, so whoever has one is told as each
 * rule ends. */
#pragma once

#include "sim/world.h"

typedef enum {
    EX_RULES_WALKING, /* with its routes and fields */
    EX_RULES_SIGHT,
    EX_RULES_BEHAVIOUR,
    EX_RULES_HEALTH,
    EX_RULES_ROUTINES,
    EX_RULES_STORY, /* with scripts */
    EX_RULES_OTHER,
    EX_N_RULE_GROUPS,
} ExRuleGroup;

typedef struct ExStopwatch ExStopwatch;

struct ExStopwatch {
    void (*start)(ExStopwatch *stopwatch);
    /* The time since the last call went to @group. */
    void (*lap)(ExStopwatch *stopwatch, ExRuleGroup group);
};

/* As ex_world_tick(). @stopwatch may be NULL. */
void ex_world_tick_timed(ExWorld *world, ExStopwatch *stopwatch);
