/* A control for a text field of any record of the document, which it edits and follows. Text takes effect as
 * it is typed, and what is typed without a long pause is one step. */
#pragma once

#include "modes/editor.h"

/* It has room for so many @lines, and grows; with one, it takes no line breaks. @name is for screen readers.
 * It copies the texts. */
GtkWidget *ex_prose_field_new(ExEditor *editor, const char *address, const char *key, const char *name,
                              int lines);

/* The bare GtkTextView that such a control is, for a caller that fills and reads it. */
GtkWidget *ex_prose_view_new(int lines);
