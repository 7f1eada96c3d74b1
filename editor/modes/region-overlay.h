/* The regions' colours, borders and names. It costs what is on the screen, whatever the size of the map. */
#pragma once

#include "modes/editor.h"

/* With @clear_of_middles, a name stands above its region's middle, and not on it. */
void ex_region_overlay_draw(ExEditor *editor, ExFrame *frame, bool clear_of_middles);
