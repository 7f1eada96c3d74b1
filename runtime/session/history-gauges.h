/* What a history measures of its run for the editor. Neither is part of the world. */
#pragma once

#include "session/heat.h"
#include "session/history.h"
#include "sim/stopwatch.h"

/* It is gathered from the start, so that it can be asked for at any time. It is not part of the budget. */
ExHeat *ex_history_get_heat(ExHistory *history);

/* Borrows @stopwatch, which times every tick from now on; or NULL. */
void ex_history_set_stopwatch(ExHistory *history, ExStopwatch *stopwatch);
