/* The panel under the gauges: the phase, and its objectives. */
#pragma once

#include "player/dashboard.h"
#include "sim/world.h"

typedef struct ExTracker ExTracker;

/* Borrows @world. The widgets are the dashboard's. */
ExTracker *ex_tracker_new(ExDashboard *dashboard, const ExWorld *world);
void ex_tracker_free(ExTracker *tracker);

GtkWidget *ex_tracker_get_plate(const ExTracker *tracker);

void ex_tracker_update(ExTracker *tracker, bool is_shown);

/* The guint index of each objective that the panel lists, from the top. Those still to do come first, so
 * that they are in view when the list is too long for the panel. */
GArray *ex_tracker_list_objectives(const ExWorld *world);
