/* The Usages window: a search for anything, and the places that use it. There is one for each editor. */
#pragma once

#include "modes/editor.h"

/* @address may be NULL. */
void ex_usages_window_present(GtkWindow *main_window, ExEditor *editor, const char *address);
