/* The graph of a campaign's locations, in which they are added, moved, joined by exits and deleted.
 *
 * A solid arrow is an exit, and a dashed one an exit with needs. A coloured one is an outcome that goes
 * there. */
#pragma once

#include "modes/editor.h"

/* The user has chosen a location, and one of its exits unless @exit is NULL. */
typedef void (*ExRoleplayLocationChosen)(gpointer data, const char *location, const char *exit);

GtkWidget *ex_roleplay_exit_graph_new(ExEditor *editor, ExRoleplayLocationChosen chosen, gpointer data);

/* Selects a location, unless one of its exits is selected. */
void ex_roleplay_exit_graph_select(GtkWidget *graph, const char *location);

/* Asks for the name of a new location, and puts it beside the others. */
void ex_roleplay_exit_graph_add(GtkWidget *graph);
