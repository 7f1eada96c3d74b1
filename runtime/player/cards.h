/* The cards that lie over a game while it stands: the briefing, the outcome, and the failure of a script.
 * Each is an overlay for the view. */
#pragma once

#include "sim/world.h"

#include <gtk/gtk.h>

typedef struct {
    const char *label;
    void (*chosen)(gpointer data);
} ExCardButton;

/* Escape within it chooses the button too. */
GtkWidget *ex_card_new_for_briefing(const ExWorld *world, ExCardButton button, gpointer data);

/* The first of @buttons is the main one. They end with one that has no label. @aside is a lesser one below
 * them, unless it has none. */
GtkWidget *ex_card_new_for_outcome(const ExWorld *world, const ExCardButton *buttons, ExCardButton aside,
                                   gpointer data);

/* Unlike the others, it leaves the rest of the view in reach. */
GtkWidget *ex_card_new_for_failure(const char *cause, ExCardButton aside, gpointer data);
