/* What plan-painter.c shares with plan-strokes.c. */
#pragma once

#include "panels/board.h"
#include "panels/form.h"
#include "panels/plan-painter.h"
#include "panels/plan-picture.h"

/* The first three are the ExBuildingParts. */
typedef enum {
    EX_PLAN_TOOL_STAMP = EX_PART_OUTSIDE + 1,
    EX_PLAN_TOOL_MOVE,
    EX_PLAN_TOOLS
} ExPlanTool;

struct ExPlanPainter {
    ExPanel panel;
    char *id;
    ExPlan *plan; /* with the stroke so far; NULL without a type */
    ExEasel *easel;
    ExBoard board;
    GtkToggleButton *tools[EX_PLAN_TOOLS];
    GtkDropDown *show, *view;
    GtkLabel *caption;
    ExForm *form;
    ExPlanSign *stamp;

    bool is_stroking;
    ExVector start, last; /* of the stroke, in map pixels */
    ExPoint start_offset;
    ExVector pointer; /* in the widget */
    bool has_cursor;
    ExPoint cursor;
};

ExPlanTool ex_plan_painter_get_tool(const ExPlanPainter *self);
int ex_plan_painter_get_turns(const ExPlanPainter *self);

/* Makes a step of what has been done to the plan, or goes back to the type's. */
void ex_plan_painter_commit(ExPlanPainter *self);
void ex_plan_painter_reload(ExPlanPainter *self);

/* Has the board take the pointer and the keys. */
void ex_plan_painter_listen(ExPlanPainter *self);
