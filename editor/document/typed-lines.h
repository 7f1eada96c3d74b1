/* What has been typed at the console, kept in the user's state folder. */
#pragma once

#include "base/error.h"

/* The oldest first. It is empty if the file is missing or damaged. */
GPtrArray *ex_typed_lines_load(void);

/* Adds a line, unless it repeats the last, and stores the latest few hundred. */
void ex_typed_lines_add(GPtrArray *lines, const char *line);
