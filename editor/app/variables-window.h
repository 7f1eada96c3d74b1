/* The Variables window: those of the open mission and of the campaign, with their values during a play test.
 * There is one for each editor. */
#pragma once

#include "modes/editor.h"

/* @address is that of a variable, or NULL. */
void ex_variables_window_present(GtkWindow *main_window, ExEditor *editor, const char *address);
