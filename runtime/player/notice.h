/* A word to the player, at the top of whatever it lies over. */
#pragma once

#include <gtk/gtk.h>

#define EX_TYPE_NOTICE (ex_notice_get_type())
G_DECLARE_FINAL_TYPE(ExNotice, ex_notice, EX, NOTICE, GtkBox)

/* It is hidden until it has something to say. */
ExNotice *ex_notice_new(void);

/* Text is plain. With a @detail it stays until the player has seen it, and news without one does not replace
 * it; without, it goes by itself. */
void ex_notice_tell(ExNotice *self, const char *news, const char *detail);
