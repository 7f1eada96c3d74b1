/* The window with the settings of the mission, the campaign, its teams and its rules. The editor can be used
 * while it is open, and its edits are steps of the same history. */
#pragma once

#include "modes/editor.h"

/* Shows the editor's one, which it makes if need be. @page is "mission" or "campaign", or NULL to keep it. */
void ex_settings_window_present(GtkWindow *parent, ExEditor *editor, const char *page);
