/* The region-to-region table on the map, one column at a time: an arrow from each region to the tile that
 * it heads for on a trip to the chosen one. Dragging an arrow overrides it. */
#pragma once

#include "modes/editor.h"

void ex_arrows_free(ExArrows *arrows);

/* Those that are not worked out yet follow in later frames. */
void ex_arrows_draw(ExEditor *editor, ExFrame *frame);

/* Keeps a region's name out of its arrow's way. */
int ex_arrows_lift_name(ExEditor *editor, int region);

/* Resets the override whose head is under the pointer. Returns whether there was one. */
bool ex_arrows_reset_at(ExEditor *editor, const ExPointer *pointer);

/* The tool. */
void ex_arrows_grab(ExEditor *editor, ExGesture *gesture);
void ex_arrows_drop(ExEditor *editor, ExGesture *gesture);
void ex_arrows_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                       const ExGesture *gesture, ExFrame *frame);
char *ex_arrows_report(ExEditor *editor);
