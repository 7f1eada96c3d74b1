/* The part of the map that the open mission starts on. */
#pragma once

#include "modes/editor.h"

/* Each is one step. The first takes the middle and the zoom of the editor's view. */
void ex_opening_view_take_current(ExEditor *editor);
void ex_opening_view_reset(ExEditor *editor);

/* Outlines what a player's window shows of it. */
void ex_opening_view_draw(ExEditor *editor, ExFrame *frame);
