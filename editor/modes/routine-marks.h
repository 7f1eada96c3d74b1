/* Routines on the canvas: all of them in their own mode, and elsewhere those of the selected characters. */
#pragma once

#include "modes/editor.h"

#define EX_LINK_COLOR UINT32_C(0xdc8addff)

void ex_routine_marks_draw(ExEditor *editor, ExFrame *frame);
