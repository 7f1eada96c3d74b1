/* The characters and crowds that are left out on the difficulty in view. They are drawn as ghosts. */
#pragma once

#include "modes/editor.h"

static inline bool ex_editor_leaves_out(const ExEditor *editor, const ExPlacement *placement)
{
    return !ex_difficulties_have(placement->only_on, editor->difficulty);
}

void ex_absentees_draw(ExEditor *editor, ExFrame *frame);
