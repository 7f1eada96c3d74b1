/* Asks what to export for voice actors, and where to. */
#pragma once

#include "modes/editor.h"

void ex_export_screenplay_present(GtkWindow *parent, ExEditor *editor);
