/* The panels round the view, for one open campaign. */
#pragma once

#include "panels/panel.h"

/* Borrows @layout. */
GtkWidget *ex_workspace_new(ExEditor *editor, ExLayout *layout);

void ex_workspace_show_sidebar(GtkWidget *workspace, ExSidebar side, bool shown);
void ex_workspace_show_layers(GtkWidget *workspace);
