/* The screens of the player's window, laid over one another. Only the top one takes the pointer and the keys.
 * A screen that has a "closed" signal is taken off when it emits that, and Esc makes it do so.
 *
 * It emits "changed" when another screen has come to the top. */
#pragma once

#include <gtk/gtk.h>

#define EX_TYPE_SCREENS (ex_screens_get_type())
G_DECLARE_FINAL_TYPE(ExScreens, ex_screens, EX, SCREENS, GtkWidget)

ExScreens *ex_screens_new(void);

void ex_screens_push(ExScreens *self, GtkWidget *screen);

/* The same for one that hides all under it, which is then not drawn. */
void ex_screens_push_opaque(ExScreens *self, GtkWidget *screen);

/* Puts @screen where @former is, which it takes off. */
void ex_screens_replace(ExScreens *self, GtkWidget *former, GtkWidget *screen);

void ex_screens_remove(ExScreens *self, GtkWidget *screen);

/* Takes off those that are over @screen, or all for NULL. */
void ex_screens_uncover(ExScreens *self, GtkWidget *screen);

/* These two may return NULL. The second finds the highest of its type. */
GtkWidget *ex_screens_get_top(ExScreens *self);
GtkWidget *ex_screens_find(ExScreens *self, GType type);

/* Returns false if the top one cannot be closed. */
bool ex_screens_close_top(ExScreens *self);
