/* The editor's window: the welcome page, or one open campaign. */
#pragma once

#include "modes/editor.h"

#define EX_TYPE_WINDOW (ex_window_get_type())
G_DECLARE_FINAL_TYPE(ExWindow, ex_window, EX, WINDOW, AdwApplicationWindow)

/* Borrows @registry. */
ExWindow *ex_window_new(GtkApplication *application, const ExRegistry *registry);

/* Opens a campaign in place of the present one, without asking, or says why it cannot. For a package, it
 * first asks where to unpack a copy. */
void ex_window_open(ExWindow *self, const char *path);

/* NULL on the welcome page. */
ExEditor *ex_window_get_editor(ExWindow *self);
