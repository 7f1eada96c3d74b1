/* What the latest ticks and frames of a play test have cost, by the wall clock. */
#pragma once

#include "sim/stopwatch.h"

#define EX_TICK_MS (1000.0 / EX_TICKS_A_SECOND)

enum {
    EX_COSTS_KEPT = 4 * EX_TICKS_A_SECOND
};

/* Milliseconds in a ring. */
typedef struct {
    float ms[EX_COSTS_KEPT];
    guint count; /* ever added */
} ExCostSeries;

typedef struct {
    ExStopwatch stopwatch; /* which fills the next two */
    ExCostSeries ticks;
    ExCostSeries rules[EX_N_RULE_GROUPS];
    ExCostSeries frames;
    gint64 lap_us;
} ExCosts;

/* Forgets all. */
void ex_costs_reset(ExCosts *costs);

/* Translated. */
const char *ex_rule_group_get_label(ExRuleGroup group);

void ex_cost_series_add(ExCostSeries *series, double ms);

static inline guint ex_cost_series_get_length(const ExCostSeries *series)
{
    return MIN(series->count, EX_COSTS_KEPT);
}

/* The latest has an @age of 0. */
static inline double ex_cost_series_get(const ExCostSeries *series, guint age)
{
    return series->ms[(series->count - 1 - age) % EX_COSTS_KEPT];
}

/* Both are 0 without any. */
double ex_cost_series_get_mean(const ExCostSeries *series);
double ex_cost_series_get_peak(const ExCostSeries *series);
