/* Riders and loads in the Characters mode: putting one character on another, and setting it down again. */
#pragma once

#include "modes/editor.h"

/* Who among the selected carries or is carried, or NULL if nobody does. */
char *ex_riding_describe_selection(ExEditor *editor);

/* Each load or rider of the selection goes to the nearest free tile. */
void ex_riding_set_down_selection(ExEditor *editor);

/* The tool. */
void ex_riding_press(ExEditor *editor, ExGesture *gesture);
void ex_riding_release(ExEditor *editor, ExGesture *gesture);
void ex_riding_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                       const ExGesture *gesture, ExFrame *frame);
