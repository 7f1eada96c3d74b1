/* Finds a string in Lua source. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The numbers, as guint from 1, of the lines on which a string that is not in a comment says @wanted, in any
 * letter case. */
GArray *ex_script_find_string(const char *source, const char *wanted);

/* The same, with the lines that have vars.@name. */
GArray *ex_script_find_variable(const char *source, const char *name);

/* Whether it has @name as a whole word, outside its comments and strings. */
bool ex_script_has_name(const char *source, const char *name);
