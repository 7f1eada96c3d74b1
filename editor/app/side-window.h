/* Windows that work on the open campaign beside the main one, and close with it. */
#pragma once

#include "modes/editor.h"

#include <adwaita.h>

/* One that is not modal. It undoes, redoes, saves and opens its like as @main_window does, by the same keys,
 * and shows the editor's messages while it has the focus. */
GtkWindow *ex_side_window_new(GtkWindow *main_window, ExEditor *editor, const char *title,
                              GtkWidget *content);

/* One that only tells of something, so that undoing and saving would seem to be about that. It has no buttons
 * for them, but takes the same keys. */
GtkWindow *ex_side_window_new_report(GtkWindow *main_window, ExEditor *editor, const char *title,
                                     GtkWidget *content);

/* Whichever of @main_window and those beside it last had the focus. */
GtkWindow *ex_side_window_find_front(GtkWindow *main_window);

/* Has @editor hold @data under @key for as long as @window is open. */
void ex_side_window_register(GtkWindow *window, ExEditor *editor, const char *key, gpointer data);

/* Has @keys press a button, from anywhere in its window. */
void ex_side_window_bind(GtkWidget *button, const char *keys);

void ex_side_window_close_on_escape(GtkWindow *window);

/* A modal question. Its parts are filled in by the caller. */
typedef struct {
    GtkWindow *window;
    GtkBox *content;
    GtkWidget *accept; /* the default button */
    GtkWidget *cancel;
    GtkLabel *error; /* below the content */
} ExPrompt;

/* @accept has a mnemonic. It closes with @editor, unless that is NULL. */
ExPrompt ex_prompt_new(GtkWindow *parent, ExEditor *editor, const char *title, const char *accept);

/* Shows @error, or closes the window if that is NULL. */
void ex_prompt_conclude(const ExPrompt *prompt, const GError *error);

/* Adds a paragraph of plain text. */
GtkWidget *ex_prompt_add_text(const ExPrompt *prompt, const char *text);

/* Adds an entry under a label. */
GtkEditable *ex_prompt_add_entry(const ExPrompt *prompt, const char *label, const char *text);
