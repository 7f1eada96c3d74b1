/* A button that names the groups of the selected characters, and opens a list in which to change them. */
#pragma once

#include "modes/editor.h"

GtkWidget *ex_group_button_new(ExEditor *editor);
