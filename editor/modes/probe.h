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

/* As in “12.5 s” or “2 min 5 s”. */
char *ex_describe_time(int64_t ms);

/* The ExVectors at which a route turns, and no more of those than @zoom can show. */
GArray *ex_route_list_corners(const GArray *route, double zoom);

/* The tool. */
void ex_probe_press(ExEditor *editor, ExGesture *gesture);
void ex_probe_drag(ExEditor *editor, ExGesture *gesture);
void ex_probe_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                      const ExGesture *gesture, ExFrame *frame);
char *ex_probe_report(ExEditor *editor);
