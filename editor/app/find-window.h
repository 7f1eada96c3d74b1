/* Find and replace, in every text of the campaign that players see. */
#pragma once

#include "modes/editor.h"

void ex_find_window_present(GtkWindow *main_window, ExEditor *editor);
