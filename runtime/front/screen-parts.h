/* What the screens outside the game are made of, beyond player/parts.h. */
#pragma once

#include "player/parts.h"

/* Unlike the game's buttons, it takes the keyboard. @clicked gets @data alone. */
GtkWidget *ex_screen_add_button(GtkWidget *parent, const char *label, GCallback clicked, gpointer data);

/* Adds nothing for a @text that is NULL or empty. */
void ex_screen_add_centred(GtkWidget *parent, const char *text, const char *style);

/* A scrolled window for a column. */
GtkWidget *ex_screen_new_scroller(GtkWidget *column);
