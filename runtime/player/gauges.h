/* A mission's clock and counters, at the top of the view, and its status message, near the bottom. */
#pragma once

#include "player/dashboard.h"
#include "sim/world.h"

typedef struct ExGauges ExGauges;

/* Borrows @world. The widgets are the dashboard's. */
ExGauges *ex_gauges_new(ExDashboard *dashboard, const ExWorld *world);
void ex_gauges_free(ExGauges *gauges);

void ex_gauges_update(ExGauges *gauges, bool is_shown);
