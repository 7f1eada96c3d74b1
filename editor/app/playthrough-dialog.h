/* The dialogs that save a play test as a playthrough, and that change one. */
#pragma once

#include "modes/editor.h"

/* Offers to save the play test or, without one, the last; or says why that cannot be done. */
void ex_playthrough_dialog_save(GtkWindow *parent, ExEditor *editor);

/* Asks for the name of the playthrough at @path and, if it @asks_expectations and is no script, for what it
 * must show. The editor emits "renamed" with the two paths. */
void ex_playthrough_dialog_edit(GtkWindow *parent, ExEditor *editor, const char *path,
                                bool asks_expectations);
