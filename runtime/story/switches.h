/* The functions that switch and run triggers, and the timers that set them off. */
#pragma once

#include "sim/runs.h"
#include "sim/world.h"

/* The arguments of a timer. */
typedef struct {
    ExNode node;
    int32_t ms;
} ExInterval;

/* Asks for a trigger to be run. Its text is the id. */
extern const ExEventType ex_run_event;

/* NULL if the plot has none for that id. */
ExTriggerState *ex_switches_find(const ExPlot *plot, const char *id);

void ex_switches_set(ExPlot *plot, ExTriggerState *state, bool on);
void ex_switches_register(ExRegistry *registry);
