/* The panels of terrain patches. */
#pragma once

#include "modes/editor.h"

GtkWidget *ex_patch_list_new(ExEditor *editor);
GtkWidget *ex_patch_inspector_new(ExEditor *editor);

/* It lies over the canvas while a patch is open. */
GtkWidget *ex_patch_banner_new(ExEditor *editor);
