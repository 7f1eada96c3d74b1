/* Crowds in the Characters mode: dragging out a new one, and resizing the selected one by its corners. Both
 * only show what they would do until the button is released, because placing a nation anew takes a while. */
#pragma once

#include "modes/editor.h"

/* The options of the mode. */
typedef struct {
    ExNode node;
    char *team;
    char *cast;
    GPtrArray *mix;
    int32_t facing;
    int32_t density;
    int32_t count;
} ExCharacterOptions;

/* A press on a handle of the selected crowd starts to resize it, and returns true. */
bool ex_crowds_grab_handle(ExEditor *editor, ExGesture *gesture);

/* Whether a gesture is one of these, which the functions below continue. */
bool ex_crowds_own_gesture(const ExGesture *gesture);

void ex_crowds_press(ExEditor *editor, ExGesture *gesture);
void ex_crowds_drag(ExEditor *editor, ExGesture *gesture);
void ex_crowds_release(ExEditor *editor, ExGesture *gesture);
void ex_crowds_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                       const ExGesture *gesture, ExFrame *frame);

/* The handles of the selected crowd. */
void ex_crowds_draw(ExEditor *editor, ExFrame *frame);

/* Fails unless a selected crowd would fit in @area. */
bool ex_crowds_check_room(ExEditor *editor, const ExPlacement *crowd, ExRect area, GError **error);

const char *ex_crowds_find_overruled(const ExEditor *editor);
