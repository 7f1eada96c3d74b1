/* For a run of a script that nobody is watching. */
#pragma once

#include "script/script.h"

/* An ExScriptPrint. */
static inline void ex_print_nothing(const char *line, gpointer user_data)
{
}
