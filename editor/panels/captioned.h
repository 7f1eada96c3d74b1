/* An icon over a small caption, which gives way where there is no room for all of it. */
#pragma once

#include <gtk/gtk.h>

#define EX_TYPE_CAPTIONED (ex_captioned_get_type())
G_DECLARE_FINAL_TYPE(ExCaptioned, ex_captioned, EX, CAPTIONED, GtkWidget)

GtkWidget *ex_captioned_new(const char *icon, const char *caption);

/* Shows a smaller icon beside the first, or none if @icon is NULL. */
void ex_captioned_set_badge(ExCaptioned *self, const char *icon);
