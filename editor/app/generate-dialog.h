/* Generates terrain, with a live preview, on the whole map or on the selected area. */
#pragma once

#include "modes/editor.h"

#define EX_TYPE_GENERATE_DIALOG (ex_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(ExGenerateDialog, ex_generate_dialog, EX, GENERATE_DIALOG, AdwWindow)

/* It opens with the settings that the map was last generated from. */
GtkWindow *ex_generate_dialog_new(GtkWindow *parent, ExEditor *editor);
