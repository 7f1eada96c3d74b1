/* What is typed at a console, and the places that errors name. */
#pragma once

#include "base/error.h"

/* The call that "help" or "help NAME" stands for, or NULL for any other line. */
char *ex_line_to_help(const char *line);

/* The script that a line means: that call, one that shows an expression, or else the line itself. */
char *ex_line_to_script(const char *line);

/* Whether more lines could finish it, as they could "for i = 1, 3 do". */
bool ex_line_is_unfinished(const char *line);

/* Finds the ":line: " of "file:line: cause". Returns the file's name, or NULL if there is none. */
char *ex_message_split(const char *message, guint *line, const char **cause);
