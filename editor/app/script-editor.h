/* The window in which the campaign's Lua files are written. */
#pragma once

#include "modes/editor.h"

/* Opens it or raises it. With a @path of NULL it shows what it did, or a script of the open chapter. @line
 * and
 * @cause are as for ex_code_view_show(). */
void ex_script_editor_present(GtkWindow *main_window, ExEditor *editor, const char *path, guint line,
                              const char *cause);
