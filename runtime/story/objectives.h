/* The standing of a mission's objectives, and the functions that change it and ask about it. */
#pragma once

#include "content/objective.h"
#include "sim/world.h"

extern const ExEventType ex_objective_done_event;
extern const ExEventType ex_objective_failed_event;

/* An objective and what the world holds of it. */
typedef struct {
    const ExObjective *objective;
    ExObjectiveState *state;
} ExTask;

/* Gives the plot a state for each of the mission's, in its order, and keeps those that it has. */
void ex_objectives_join(ExWorld *world);

/* Sets @task to the one at @index, unless that is past the last. */
bool ex_objectives_get(const ExWorld *world, guint index, ExTask *task);

static inline bool ex_task_is_pending(const ExTask *task)
{
    return task->state->is_active && task->state->standing == EX_STANDING_OPEN;
}

/* Makes it open, and forgets its tallies. */
void ex_task_reopen(const ExTask *task);

/* Starts its time, and shows it unless it is hidden. */
void ex_task_activate(const ExWorld *world, const ExTask *task);

/* As its phase is left. One that is still open shows no longer. */
void ex_task_deactivate(const ExTask *task);

/* Makes an open one done or failed, and says so. */
void ex_task_settle(ExWorld *world, const ExTask *task, ExObjectiveStanding standing);

/* Completes the pending ones that could only fail: those of @phase, or all for NULL. */
void ex_objectives_complete_kept(ExWorld *world, const char *phase);

void ex_objectives_register(ExRegistry *registry);
