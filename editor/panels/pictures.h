/* The panels of the Pictures mode. */
#pragma once

#include "modes/editor.h"

/* The map's picture layers, and the fields of the chosen one. */
GtkWidget *ex_layer_list_new(ExEditor *editor);

/* The tile sheets, with the buttons that flip the stamp and animate tiles. */
GtkWidget *ex_sheet_panel_new(ExEditor *editor);

/* The tiles of the chosen sheet, among which a drag or the arrow keys choose the stamp. */
GtkWidget *ex_sheet_picker_new(ExEditor *editor);
void ex_sheet_picker_zoom(GtkWidget *picker, int steps);
