/* The panels round the view, for one open campaign. */
#pragma once

#include "modes/editor.h"

GtkWidget *ex_workspace_new(ExEditor *editor);
