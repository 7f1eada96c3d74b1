/* A popover that is made for one use, and goes when it closes. */
#pragma once

#include <gtk/gtk.h>

/* Takes @popover, and opens it at @anchor. It belongs to @parent, a GtkBox round @anchor, so that it outlasts
 * an anchor that an edit replaces. */
void ex_popover_show_once(GtkWidget *popover, GtkWidget *parent, GtkWidget *anchor);

/* A flat button with an icon. @clicked gets @data and then the button. */
GtkWidget *ex_flat_button_new(const char *icon, const char *label, GCallback clicked, gpointer data);
