/* A row of a dialog that shows a file or a folder, with a button to choose another. */
#pragma once

#include <adwaita.h>

enum {
    /* Of a dialog, in which most paths then fit on a line. */
    EX_PATH_DIALOG_WIDTH = 540
};

/* @change is called with @data. @button_name tells this row's button from the others. */
AdwActionRow *ex_path_row_new(const char *title, const char *button_name, GCallback change, gpointer data);

void ex_path_row_show(AdwActionRow *row, const char *path);
