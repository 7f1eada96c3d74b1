/* Routines on the canvas: numbered points, joined by a line. */
#pragma once

#include "modes/editor.h"

/* Draws those of the selected placements. */
void ex_routine_marks_draw(ExEditor *editor, ExFrame *frame);
