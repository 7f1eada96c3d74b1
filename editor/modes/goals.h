/* The Goals mode: objectives, phases and counters. The one that is being edited is the chosen thing. */
#pragma once

#include "document/objectives.h"
#include "modes/editor.h"

/* How a kind of objective is shown. */
typedef struct {
    const char *label; /* marked with N_() */
    const char *icon;
    uint32_t color; /* 0xRRGGBB */
} ExAimLook;

const ExAimLook *ex_aim_get_look(ExAim aim);

/* The chosen thing, if it is such a record; otherwise NULL. */
const void *ex_goals_get_chosen(ExEditor *editor, const ExRecord *record);

/* @key is that of the mission's list, and @data one of its items. */
char *ex_goals_dup_address(const ExEditor *editor, const char *key, const void *data);

/* These add and choose one, or tell the user why not. An objective joins the phase that is chosen, or that of
 * the chosen objective. It is about the selected characters, and a place to reach is in the middle of the
 * view. */
void ex_goals_add_objective(ExEditor *editor, ExAim aim);
void ex_goals_add_phase(ExEditor *editor);
void ex_goals_add_counter(ExEditor *editor);

/* The tiles round what it is about. Empty if it is about no place. */
ExRect ex_goals_locate(ExEditor *editor, const ExObjective *objective);

/* Shows each objective's place, characters or piles, with its text. */
void ex_goals_draw(ExEditor *editor, ExFrame *frame);

/* For a tool's table. The first selects a character or chooses an objective, and the second takes only a
 * corner of the chosen one's place. A gesture that has grabbed a place has state. */
void ex_goals_grab(ExEditor *editor, ExGesture *gesture);
void ex_goals_grab_handle(ExEditor *editor, ExGesture *gesture);
void ex_goals_drag(ExEditor *editor, ExGesture *gesture);

/* The corners of an area, clockwise from the north-west, at which it can be resized. */
enum {
    EX_GOAL_CORNERS = 4
};

static inline ExPoint ex_goals_get_corner(ExRect area, int corner)
{
    return (ExPoint){area.x + (corner == 1 || corner == 2 ? area.width - 1 : 0),
                     area.y + (corner >= 2 ? area.height - 1 : 0)};
}

static inline ExVector ex_goals_locate_handle(ExRect area, int corner)
{
    return ex_tile_get_corner(
        ex_goals_get_corner((ExRect){area.x, area.y, area.width + 1, area.height + 1}, corner));
}
