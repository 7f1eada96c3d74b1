/* What the window shows of Edit and Continue, and of Replay from the Start. */
#pragma once

#include "modes/editor.h"

/* On show over the canvas while a test is set aside. */
GtkWidget *ex_test_banner_new(ExEditor *editor);

/* On show after a replay: the orders that no longer apply. */
GtkWidget *ex_lapse_list_new(ExEditor *editor);
