#include "modes/costs.h"

void ex_cost_series_add(ExCostSeries *series, double ms)
{
    series->ms[series->count++ % EX_COSTS_KEPT] = (float)ms;
}

static void add_to_latest(ExCostSeries *series, gint64 us)
{
    series->ms[(series->count - 1) % EX_COSTS_KEPT] += (float)us / G_TIME_SPAN_MILLISECOND;
}

static void start(ExStopwatch *stopwatch)
{
    ExCosts *self = (ExCosts *)stopwatch;

    ex_cost_series_add(&self->ticks, 0);
    for (ExRuleGroup group = 0; group < EX_N_RULE_GROUPS; group++)
        ex_cost_series_add(&self->rules[group], 0);
    self->lap_us = g_get_monotonic_time();
}

static void lap(ExStopwatch *stopwatch, ExRuleGroup group)
{
    ExCosts *self = (ExCosts *)stopwatch;
    const gint64 now = g_get_monotonic_time();

    add_to_latest(&self->ticks, now - self->lap_us);
    add_to_latest(&self->rules[group], now - self->lap_us);
    self->lap_us = now;
}

void ex_costs_reset(ExCosts *costs)
{
    *costs = (ExCosts){{start, lap}};
}

const char *ex_rule_group_get_label(ExRuleGroup group)
{
    static const char *const labels[EX_N_RULE_GROUPS] = {
        [EX_RULES_WALKING] = N_("Walking and routes"),
        [EX_RULES_SIGHT] = N_("Sight and shroud"),
        [EX_RULES_BEHAVIOUR] = N_("Actions and fights"),
        [EX_RULES_HEALTH] = N_("Health and hazards"),
        [EX_RULES_ROUTINES] = N_("Routines"),
        [EX_RULES_STORY] = N_("Story and scripts"),
        [EX_RULES_OTHER] = N_("Other rules"),
    };

    return _(labels[group]);
}

double ex_cost_series_get_mean(const ExCostSeries *series)
{
    const guint length = ex_cost_series_get_length(series);
    double sum = 0;

    for (guint age = 0; age < length; age++)
        sum += ex_cost_series_get(series, age);
    return sum / MAX(length, 1);
}

double ex_cost_series_get_peak(const ExCostSeries *series)
{
    double peak = 0;

    for (guint age = 0; age < ex_cost_series_get_length(series); age++)
        peak = MAX(peak, ex_cost_series_get(series, age));
    return peak;
}
