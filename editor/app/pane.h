/* A part of the window that the user can resize, and whose size is remembered. */
#pragma once

#include "panels/layout.h"

#include <gtk/gtk.h>

/* Puts @pane on one @side of @rest, which takes any more room that the window is given. The pane starts at
 * the size that it asks for, or that @layout has under @key. Borrows those two. */
GtkWidget *ex_pane_attach(GtkWidget *pane, GtkPositionType side, GtkWidget *rest, ExLayout *layout,
                          const char *key);
