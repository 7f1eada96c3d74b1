/* The window that lists a campaign's playthroughs and runs them, and the commands of the Play menu for them.
 */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_playthrough_actions[];

/* Opens it at the one at @path or, with NULL, at the one that it last showed. */
void ex_playthroughs_window_present(GtkWindow *main_window, ExEditor *editor, const char *path);
