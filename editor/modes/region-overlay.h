/* The regions' colours, borders and names. It costs what is on the screen, whatever the size of the map. */
#pragma once

#include "modes/editor.h"

/* How far a region's name must move from its middle, as ExLabel's lift. */
typedef int (*ExNameLift)(ExEditor *editor, int region);

/* @lift is NULL unless there are arrows, to which the smallest regions then give up their names. */
void ex_region_overlay_draw(ExEditor *editor, ExFrame *frame, ExNameLift lift);
