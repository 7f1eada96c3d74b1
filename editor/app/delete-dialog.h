/* Shows where something is used, and asks whether to delete it anyway or, for a type, to replace it. */
#pragma once

#include "modes/editor.h"

void ex_delete_dialog_start(GtkWindow *parent, ExEditor *editor, const char *address);
