/* Makes a new mission from another program's map. It shows what will come of the file first. */
#pragma once

#include "modes/editor.h"

#define EX_TYPE_IMPORT_DIALOG (ex_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(ExImportDialog, ex_import_dialog, EX, IMPORT_DIALOG, AdwWindow)

/* Asks for a file, and then shows the dialog for it. */
void ex_import_dialog_start(GtkWindow *parent, ExEditor *editor);
