/* Asks for the name and the id of anything, and changes them in one step. */
#pragma once

#include "modes/editor.h"

/* Tells the user why not, if there is nothing to change. The editor emits "renamed", with the old address and
 * the new, just before the step ends. */
void ex_rename_dialog_start(GtkWindow *parent, ExEditor *editor, const char *address);
