/* The panel under the top right corner of the view: the phase, the objectives, and the buttons Briefing and
 * Continue. */
#pragma once

#include "player/view.h"
#include "sim/world.h"

typedef struct ExTracker ExTracker;

typedef struct {
    void (*brief)(gpointer data);
    void (*go_on)(gpointer data);
    gpointer data;
} ExTrackerButtons;

/* Borrows @view and @world. */
ExTracker *ex_tracker_new(ExView *view, const ExWorld *world, ExTrackerButtons buttons);
void ex_tracker_free(ExTracker *tracker);

void ex_tracker_update(ExTracker *tracker, bool is_shown);
