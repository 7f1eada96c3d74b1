/* Asks for the new size of the open map, and shows what would be cut off. */
#pragma once

#include "modes/editor.h"

GtkWindow *ex_resize_dialog_new(GtkWindow *parent, ExEditor *editor);
