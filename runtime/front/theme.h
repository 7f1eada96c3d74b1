/* A campaign's colours and fonts, for the game's widgets within one widget.
 *
 * GTK 4.8 has no CSS variables, and its named colours hold for a whole display. So a theme is a copy of the
 * game's style sheet, in which every selector is within the widget and every colour has a name of its own. */
#pragma once

#include "content/front.h"

#include <gtk/gtk.h>

/* Styles what is within @scope from now on, or for a @theme of NULL no longer. It copies @theme, and costs
 * nothing if that has not changed. */
void ex_theme_apply(GtkWidget *scope, const ExTheme *theme);

/* The style sheet for what is within a widget of the class @scope. */
char *ex_theme_write_css(const ExTheme *theme, const char *scope);
