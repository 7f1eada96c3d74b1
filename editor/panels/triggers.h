/* The panels of the Triggers mode, and the one that leads to it from the others. */
#pragma once

#include "modes/triggers.h"

GtkWidget *ex_trigger_list_new(ExEditor *editor);
GtkWidget *ex_trigger_pane_new(ExEditor *editor);

/* Offers new triggers about the thing that the list is narrowed down to. */
GtkWidget *ex_trigger_starters_new(ExEditor *editor);

/* Lists the triggers that mention the selected character or the chosen thing. */
GtkWidget *ex_trigger_links_new(ExEditor *editor);

/* For the list: gives @panel, a GtkBox, the actions of the menu, and opens that menu at @anchor. */
void ex_trigger_menu_install(ExEditor *editor, GtkWidget *panel, GtkWidget *anchor);
void ex_trigger_menu_show(ExEditor *editor, GtkWidget *panel, GtkWidget *anchor);

/* A button that counts the triggers which mention the selected character, and leads to them. */
GtkWidget *ex_trigger_tally_new(ExEditor *editor);
