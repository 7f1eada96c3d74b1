#include "sim/plot.h"

#include "content/objective.h"
#include "sim/performance.h"
#include "sim/runs.h"

const ExChoice ex_objective_standing_choices[] = {
    {"open", N_("Open")}, {"done", N_("Done")}, {"failed", N_("Failed")}, {0}};

static const ExField objective_fields[] = {
    EX_KEY(ExObjectiveState),
    EX_ENUM(ExObjectiveState, standing, N_("State"), .choices = ex_objective_standing_choices),
    EX_INT(ExObjectiveState, since, N_("Since")),
    EX_INT(ExObjectiveState, progress, N_("Progress")),
    EX_INT(ExObjectiveState, out_of, N_("Out of")),
    EX_INT(ExObjectiveState, n_dead, N_("Dead")),
    EX_INT(ExObjectiveState, n_left, N_("Gone from the map")),
    EX_INT(ExObjectiveState, n_through, N_("Gone by the place to reach")),
    EX_BOOL(ExObjectiveState, is_active, N_("Active")),
    EX_BOOL(ExObjectiveState, is_shown, N_("Shown")),
    EX_BOOL(ExObjectiveState, is_timed, N_("Timed")),
};

const ExRecord ex_objective_state_record =
    EX_RECORD(ExObjectiveState, "objective_state", objective_fields, N_("State of an objective"));

static const ExChoice news_choices[] = {{"plain", N_("Plain")},
                                        {"revealed", N_("New objective")},
                                        {"done", N_("Objective done")},
                                        {"failed", N_("Objective failed")},
                                        {0}};

static const ExField plot_fields[] = {
    EX_INT(ExPlot, clock, N_("Clock"), .min = 0, .max = INT32_MAX),
    EX_INT(ExPlot, n_draws, N_("Random draws")),
    EX_LIST(ExPlot, triggers, N_("Triggers"), .to = &ex_trigger_state_record),
    EX_LIST(ExPlot, runs, N_("Triggers that wait"), .to = &ex_run_record),
    EX_LIST(ExPlot, objectives, N_("Objectives"), .to = &ex_objective_state_record),
    EX_LIST(ExPlot, counters, N_("Counters"), .to = &ex_counter_record),
    EX_LIST(ExPlot, hidden_counters, N_("Hidden counters"), .to = &ex_counter_record),
    EX_ID(ExPlot, phase, N_("Phase")),
    EX_INT(ExPlot, phase_start, N_("Start of the phase")),
    EX_BOOL(ExPlot, may_continue, N_("May continue")),
    EX_TEXT(ExPlot, status, N_("Status")),
    EX_ENUM(ExPlot, news, N_("Kind of status"), .choices = news_choices),
    EX_INT(ExPlot, status_end, N_("End of the status")),
    EX_ENUM(ExPlot, standing, N_("State"), .choices = ex_objective_standing_choices),
    EX_INT(ExPlot, closing_ticks, N_("Time since it was decided")),
    EX_TEXT(ExPlot, verdict, N_("Verdict")),
    EX_BOOL(ExPlot, is_locked, N_("Input locked")),
    EX_LIST(ExPlot, performances, N_("Cutscenes"), .to = &ex_performance_record),
    EX_PATH(ExPlot, still, N_("Still picture")),
    EX_TEXT(ExPlot, caption, N_("Caption")),
    EX_BOOL(ExPlot, freezes_battle, N_("Battle frozen")),
    EX_BOOL(ExPlot, freezes_timers, N_("Timers frozen")),
};

const ExRecord ex_plot_record =
    EX_RECORD(ExPlot, "plot", plot_fields, N_("Story so far"), .derived = offsetof(ExPlot, n_assignments));
