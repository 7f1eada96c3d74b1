/* What a line of the console does. */
#pragma once

#include "document/completion.h"
#include "modes/editor.h"

/* Runs it as one undo step or, in a play test, as an order. It and what comes of it go to the log. */
void ex_editor_run_line(ExEditor *self, const char *line);

/* For completing such a line. */
ExSurroundings ex_editor_get_surroundings(ExEditor *self);
