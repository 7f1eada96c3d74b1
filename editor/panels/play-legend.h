/* The sidebar's section that explains a play test's overlays, and shows what ticks and frames cost. */
#pragma once

#include "modes/editor.h"

/* It shows and hides itself. */
GtkWidget *ex_play_legend_new(ExEditor *editor);
