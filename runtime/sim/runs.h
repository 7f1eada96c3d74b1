/* What the world holds of triggers: whether each is on, and where those that wait will go on. */
#pragma once

#include "schema/record.h"

typedef struct {
    ExNode node;
    char *id;
    uint32_t since; /* the clock as it was switched on */
    uint32_t n_fired;
    bool on;
} ExTriggerState;

/* A place in one list of steps. */
typedef struct {
    ExNode node;
    GArray *members; /* the int64_t ids that a loop goes through */
    uint32_t member;
    uint32_t step;
    bool is_otherwise; /* which list it is, of the step on the level above */
} ExLevel;

/* One firing of a trigger. */
typedef struct {
    ExNode node;
    char *trigger;
    GPtrArray *levels; /* the outermost first */
    uint32_t due;      /* by the clock */
    uint32_t line;     /* the number of one that must be over, or 0 */
    bool awaits_cutscenes;
    /* The event that set it off. */
    int64_t character, other;
    char *text;
    ExPoint at;
    int32_t amount;
} ExRun;

extern const ExRecord ex_trigger_state_record;
extern const ExRecord ex_level_record;
extern const ExRecord ex_run_record;
