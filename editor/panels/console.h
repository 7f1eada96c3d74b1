/* The console: the editor's log, over a line of Lua. It starts hidden. */
#pragma once

#include "modes/editor.h"

GtkWidget *ex_console_panel_new(ExEditor *editor);

/* The one that was made for @editor. */
GtkWidget *ex_editor_get_console(ExEditor *editor);

/* Gives its line the keyboard. */
void ex_console_panel_focus(GtkWidget *console);

/* Its parts. The first shows the log, and the second is a GtkTextView. */
GtkWidget *ex_log_view_new(ExEditor *editor);
void ex_log_view_empty(GtkWidget *log_view);
GtkWidget *ex_console_input_new(ExEditor *editor);

/* Go On and Stop, on show while an error has paused the play test. */
GtkWidget *ex_failure_buttons_new(ExEditor *editor);
