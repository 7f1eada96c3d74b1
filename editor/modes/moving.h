/* The tool that selects and moves characters, which any mode that selects them may have. */
#pragma once

#include "modes/editor.h"

/* Edits of more placements than this are made on release, and not as the pointer moves. */
enum {
    EX_MOST_DRAGGED_LIVE = 200
};

/* Why someone cannot be put on a tile, or NULL. */
const char *ex_moving_find_objection(ExEditor *editor, const ExCharacterType *type, ExPoint at);

/* Selects whoever is under the pointer, unless they are selected already. Returns whether anyone is there. */
bool ex_moving_select_under(ExEditor *editor, const ExPointer *pointer);

/* A ring round whoever is under the pointer. */
void ex_moving_preview_hover(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                             const ExGesture *gesture, ExFrame *frame);

void ex_moving_press(ExEditor *editor, ExGesture *gesture);
void ex_moving_drag(ExEditor *editor, ExGesture *gesture);
void ex_moving_release(ExEditor *editor, ExGesture *gesture);
void ex_moving_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                       const ExGesture *gesture, ExFrame *frame);
