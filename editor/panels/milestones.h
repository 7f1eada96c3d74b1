/* The milestones of a play test as the user sees them: marks, each kind with a shape and a colour. Which
 * kinds are shown is part of the window's layout. */
#pragma once

#include "panels/layout.h"
#include "session/history.h"

#include <cairo.h>

enum {
    EX_N_MILESTONE_KINDS = EX_MILESTONE_REVISION + 1,
    EX_MARK_PIXELS = 8
};

/* Translated, in the plural. */
const char *ex_milestone_kind_get_label(ExMilestoneKind kind);

bool ex_milestone_kind_is_shown(ExMilestoneKind kind, const ExLayout *layout);
void ex_milestone_kind_show(ExMilestoneKind kind, ExLayout *layout, bool is_shown);

/* Sets the source to the kind's colour in the present style. */
void ex_milestone_kind_use_color(ExMilestoneKind kind, cairo_t *cr, double opacity);

/* Adds its shape round a point to the path, to be filled. */
void ex_milestone_kind_trace(ExMilestoneKind kind, cairo_t *cr, double x, double y);

/* One line of plain text, without its time. @world is any of the run. */
char *ex_milestone_describe(const ExMilestone *milestone, const ExWorld *world);

/* The nearest that is shown before @tick, or after it if @direction is positive; or NULL. */
const ExMilestone *ex_milestones_find_next(const GArray *milestones, const ExLayout *layout, uint32_t tick,
                                           int direction);
