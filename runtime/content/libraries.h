/* Where a campaign's libraries are: within the campaign, as in a package, or else installed with the
 * programs. */
#pragma once

#include "base/store.h"
#include "content/manifest.h"

/* The folder that a campaign keeps it in, such as "libraries/desert-1". */
char *ex_library_use_get_folder(const ExLibraryUse *use);

/* Whether a campaign's @path is within such a folder. */
bool ex_path_is_in_library(const char *path);

/* The error says where it was looked for. */
ExStore *ex_library_use_open(const ExLibraryUse *use, const ExStore *campaign, GError **error);

/* NULL if it is not installed. */
ExStore *ex_library_use_open_installed(const ExLibraryUse *use);
