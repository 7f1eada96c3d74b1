/* The option of text size. It scales what a style gives in pt, em or rem, and leaves px alone. */
#pragma once

#include <gtk/gtk.h>

/* Has the text within @widget follow the option, or no longer. One such widget may hold another. */
void ex_text_size_follow(GtkWidget *widget, bool follows);
