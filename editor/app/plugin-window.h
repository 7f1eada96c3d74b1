/* A window that a plugin opens beside the main one. */
#pragma once

#include "modes/editor.h"

/* Closes @window once the campaign no longer uses @plugin, whose name must be static. */
void ex_plugin_window_attach(GtkWindow *window, ExEditor *editor, const char *plugin);
