/* Going through a list of steps, with its waits, branches and loops. */
#pragma once

#include "sim/runs.h"
#include "story/story.h"

/* A run at the first step. @event may be NULL. */
ExRun *ex_run_new(const char *trigger, const ExEvent *event);

/* Whether what it waits for has come, or it waits for conditions that must be tested. */
bool ex_run_is_due(const ExWorld *world, const ExRun *run);

/* The event that set it off, without its type. It borrows the run's text. */
ExEvent ex_run_get_event(const ExRun *run);

/* The one of @steps that it has come to, and whose turn it is. NULL at the end of a list, which a saved game
 * may be past if the mission has changed. */
const ExBlock *ex_run_find_step(const GPtrArray *steps, const ExRun *run, int64_t *member);

/* Goes on with @steps, which are in @file, until one waits. Returns whether it has finished, or failed. */
bool ex_run_continue(ExStory *story, const ExFile *file, const GPtrArray *steps, ExRun *run);

void ex_steps_register(ExRegistry *registry);
