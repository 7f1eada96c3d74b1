/* The tools of the Routines mode. */
#pragma once

#include "modes/editor.h"

void ex_routine_draw_press(ExEditor *editor, ExGesture *gesture);
void ex_routine_draw_drag(ExEditor *editor, ExGesture *gesture);
void ex_routine_draw_release(ExEditor *editor, ExGesture *gesture);
void ex_routine_draw_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                             const ExGesture *gesture, ExFrame *frame);
char *ex_routine_draw_report(ExEditor *editor);

void ex_routine_assign_press(ExEditor *editor, ExGesture *gesture);

void ex_routine_link_press(ExEditor *editor, ExGesture *gesture);
void ex_routine_link_release(ExEditor *editor, ExGesture *gesture);
void ex_routine_link_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                             const ExGesture *gesture, ExFrame *frame);

/* Points are selected and moved as characters are. */
void ex_routine_select_press(ExEditor *editor, ExGesture *gesture);
void ex_routine_select_drag(ExEditor *editor, ExGesture *gesture);
void ex_routine_select_release(ExEditor *editor, ExGesture *gesture);
void ex_routine_select_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                               const ExGesture *gesture, ExFrame *frame);

void ex_routine_erase_press(ExEditor *editor, ExGesture *gesture);
void ex_routine_erase_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                              const ExGesture *gesture, ExFrame *frame);
