/* What is left out on the difficulty in view. Characters are drawn as ghosts, and other things get a sign. */
#pragma once

#include "modes/editor.h"

static inline bool ex_editor_leaves_out(const ExEditor *editor, const ExPlacement *placement)
{
    return !ex_difficulties_have(placement->only_on, editor->difficulty);
}

/* Appends the int32_t ids of the placements that touch @area. */
void ex_absentees_list(ExEditor *editor, ExRect area, GArray *ids);

void ex_absentees_draw(ExEditor *editor, ExFrame *frame);

void ex_absentees_draw_ghost(const ExCampaign *campaign, const ExPlacement *placement, ExVector at,
                             ExFrame *frame);
