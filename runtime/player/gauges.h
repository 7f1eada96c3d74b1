/* A mission's clock and counters, along the top of the view, and its status message, at the bottom. */
#pragma once

#include "player/view.h"
#include "sim/world.h"

typedef struct ExGauges ExGauges;

/* Borrows both. */
ExGauges *ex_gauges_new(ExView *view, const ExWorld *world);
void ex_gauges_free(ExGauges *gauges);

/* The message keeps @lift pixels clear below it, for the speech panel. */
void ex_gauges_update(ExGauges *gauges, bool is_shown, int lift);
