/* Finds a string in Lua source. */
#pragma once

#include <glib.h>

/* The numbers, as guint from 1, of the lines on which a string that is not in a comment says @wanted, in any
 * letter case. */
GArray *ex_script_find_string(const char *source, const char *wanted);
