/* Opening the user's own copy of a campaign that comes with the program. */
#pragma once

#include "app/window.h"

/* @folder is the original's. */
void ex_window_open_copy(ExWindow *self, const char *folder);

/* Lists them all, to choose from. */
void ex_examples_dialog_present(ExWindow *self);
