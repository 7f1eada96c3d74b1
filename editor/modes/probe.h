/* The probe: the trip that the walker would make between two tiles. It stays on the map, and follows edits,
 * until it is put away. */
#pragma once

#include "modes/editor.h"

void ex_probe_free(ExProbe *probe);

/* Call this when the terrain is replaced. */
void ex_probe_forget_trip(ExProbe *probe);

/* Returns whether there was one. */
bool ex_probe_put_away(ExEditor *editor);

void ex_probe_draw(ExEditor *editor, ExFrame *frame);

/* The tool. */
void ex_probe_press(ExEditor *editor, ExGesture *gesture);
void ex_probe_drag(ExEditor *editor, ExGesture *gesture);
void ex_probe_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                      const ExGesture *gesture, ExFrame *frame);
char *ex_probe_report(ExEditor *editor);
