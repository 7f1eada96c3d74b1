/* The two counters of the status bar. One that is hidden keeps its value. */
#pragma once

#include "sim/world.h"

/* Gives the plot those of the mission that it lacks. */
void ex_counters_join(ExWorld *world);

/* Makes the change between two lists of a mission's ExCounter in those that the plot has. */
void ex_counters_follow_edit(ExPlot *plot, const GPtrArray *before, const GPtrArray *after);

/* Brings those that follow something up to date. A group takes time to count, so that may be left out. */
void ex_counters_follow(ExWorld *world, bool with_groups);

bool ex_counters_are_current(const ExWorld *world);
void ex_counters_register(ExRegistry *registry);
