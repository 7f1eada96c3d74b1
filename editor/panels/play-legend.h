/* The card over a play test's view that explains the overlays, and shows what ticks and frames cost. */
#pragma once

#include "modes/editor.h"

/* It shows and hides itself. */
GtkWidget *ex_play_legend_new(ExEditor *editor);
