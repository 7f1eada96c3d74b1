/* An objective as the player reads it: ticked, crossed or open, with its progress. */
#pragma once

#include "content/campaign.h"
#include "content/objective.h"
#include "sim/plot.h"

#include <gtk/gtk.h>

/* @state is NULL for one that has not been played. The row keeps nothing of any. */
GtkWidget *ex_objective_row_new(const ExCampaign *campaign, const ExObjective *objective,
                                const ExObjectiveState *state);

/* Shows the progress of an objective whose standing is the same as before. */
void ex_objective_row_advance(GtkWidget *row, const ExObjectiveState *state);

/* The state of a mission's objective at @index. NULL if @plot is, or has none yet. */
const ExObjectiveState *ex_objective_find_state(const ExPlot *plot, guint index);

/* A time as the whole game writes it: mmm:ss. */
char *ex_clock_dup_text(uint32_t seconds);
