/* Which way the interface runs. A language that is written from right to left mirrors it, except for what has
 * a direction of its own: maps, time and code. */
#pragma once

#include <gtk/gtk.h>

/* ex_language_set(), and every window then runs the way that the language does. Text that is already shown
 * is the caller's to replace. */
void ex_direction_set_language(const char *code);

/* Makes every window run the way that the present language does, even without GTK's own catalog. */
void ex_direction_follow_language(void);

/* Keeps @widget, and what is in it now, from being mirrored. */
void ex_widget_keep_left_to_right(GtkWidget *widget);
