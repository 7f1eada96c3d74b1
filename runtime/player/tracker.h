/* The panel under the gauges: the phase, and its objectives. */
#pragma once

#include "player/dashboard.h"
#include "sim/world.h"

typedef struct ExTracker ExTracker;

/* Borrows @world. The widgets are the dashboard's. */
ExTracker *ex_tracker_new(ExDashboard *dashboard, const ExWorld *world);
void ex_tracker_free(ExTracker *tracker);

void ex_tracker_update(ExTracker *tracker, bool is_shown);
