/* The two cards that cover a game while it stands: the briefing, and the outcome. Each is an overlay for the
 * whole view. */
#pragma once

#include "sim/world.h"

#include <gtk/gtk.h>

typedef struct {
    const char *label;
    void (*chosen)(gpointer data);
} ExCardButton;

/* Escape within it chooses the button too. */
GtkWidget *ex_card_new_for_briefing(const ExWorld *world, ExCardButton button, gpointer data);

/* The first of @buttons is the main one. They end with one that has no label. */
GtkWidget *ex_card_new_for_outcome(const ExWorld *world, const ExCardButton *buttons, gpointer data);
