/* Buttons that show a choice and open a list. A long choice is cut short, so that it cannot widen a sidebar,
 * and is then given whole in a tooltip. */
#pragma once

#include <gtk/gtk.h>

/* Takes @labels. With "enable-search", typing narrows its list as soon as that opens, and Enter takes the
 * first match. */
GtkDropDown *ex_drop_down_new(GtkStringList *labels);

/* A GtkMenuButton that looks like one, for a popover of the caller's. @summary is its text. */
GtkWidget *ex_drop_down_button_new(GtkLabel **summary);
