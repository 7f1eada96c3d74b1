/* The text of one of the campaign's scripts, with its errors at their lines. What is typed is in the document
 * at once, so the view holds nothing that could be lost, and has no undo history of its own. */
#pragma once

#include "modes/editor.h"

#include <gtksourceview/gtksource.h>

typedef struct ExCodeView ExCodeView;

/* It lives as long as its widget. */
ExCodeView *ex_code_view_new(ExEditor *editor);
GtkWidget *ex_code_view_get_widget(const ExCodeView *self);

/* NULL while it shows none. */
const char *ex_code_view_get_path(const ExCodeView *self);

/* @path may be NULL. A @line of 0 leaves the caret alone. @cause, if given, is shown at that line until the
 * text changes. */
void ex_code_view_show(ExCodeView *self, const char *path, guint line, const char *cause);

/* Its parts. */

/* Puts the caret on a line, from 1, and brings that into view. */
void ex_source_view_go_to_line(GtkSourceView *view, guint line);

/* Fields for searching @view and for going to a line. Their keys work anywhere in the window. */
GtkWidget *ex_code_search_new(GtkSourceView *view);

GtkSourceCompletionProvider *ex_code_completion_new(ExEditor *editor, const ExCodeView *code);

/* Marks the errors in @view, and is a bar that words one of them. */
GtkWidget *ex_code_errors_new(ExEditor *editor, const ExCodeView *code, GtkSourceView *view);
/* Call this when the text or the script changes. */
void ex_code_errors_renew(GtkWidget *errors);
void ex_code_errors_add_failure(GtkWidget *errors, guint line, const char *cause);

GtkSourceIndenter *ex_code_indenter_new(void);
