/* Lays its children out as the words of a paragraph. One that is wider than a line gets a line to wrap in. */
#pragma once

#include <gtk/gtk.h>

#define EX_TYPE_PARAGRAPH (ex_paragraph_get_type())
G_DECLARE_FINAL_TYPE(ExParagraph, ex_paragraph, EX, PARAGRAPH, GtkWidget)

/* A child with this style class has no space before it. */
#define EX_PARAGRAPH_TIGHT "tight"

/* Children are added with gtk_widget_set_parent(). */
GtkWidget *ex_paragraph_new(void);
