/* Folders in the library that the workshop writes to. */
#pragma once

#include <glib.h>

/* Creates whichever folders above the file at `path` are missing. */
gboolean folder_make_for(const char *path, GError **error);
