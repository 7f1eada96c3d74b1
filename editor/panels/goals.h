/* The panels of the Goals mode. */
#pragma once

#include "modes/editor.h"

/* The objectives of the whole mission, then each phase with its own, and then the counters. */
GtkWidget *ex_goal_list_new(ExEditor *editor);

/* Whichever of those is chosen. */
GtkWidget *ex_goal_inspector_new(ExEditor *editor);
