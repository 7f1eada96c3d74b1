/* The Cast window: the campaign's members, and the one that is being edited. There is one for each editor. */
#pragma once

#include "modes/editor.h"

/* @member may be NULL. */
void ex_cast_window_present(GtkWindow *main_window, ExEditor *editor, const char *member);
