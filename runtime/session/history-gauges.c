#include "session/history-private.h"

static void observe(gpointer heat, const ExWorld *world)
{
    ex_heat_observe(heat, world);
}

static void forget(gpointer heat, uint32_t tick)
{
    ex_heat_forget_after(heat, tick);
}

void ex_history_start_gauges(ExHistory *self)
{
    static const ExHistoryObserver observer = {observe, forget};

    self->heat = ex_heat_new(EX_HEAT_MOST_SAMPLES);
    ex_history_add_observer(self, &observer, self->heat);
}

ExHeat *ex_history_get_heat(ExHistory *history)
{
    return history->heat;
}

void ex_history_set_stopwatch(ExHistory *history, ExStopwatch *stopwatch)
{
    history->stopwatch = stopwatch;
}
