/* The folder that a web page is written to, which may hold other people's files too. A hidden list there has
 * the checksums of what the last export wrote, and only what still matches them is replaced or deleted. */
#pragma once

#include "base/store.h"

#define EX_SITE_PAGE "index.html"

typedef struct {
    const char *path;
    const char *campaign; /* an id; what was written for another is not this one's to replace */
    bool force;           /* replaces whatever is in the way */
} ExSiteFolder;

/* Fails with EX_ERROR_EXISTS if someone's file is where @file, a path within the folder, would go. */
bool ex_site_folder_check(const ExSiteFolder *folder, const char *file, GError **error);

/* Writes an array of ExFileChange at one stroke, and deletes what is left of the last export, but for
 * @spared, which may be NULL. */
bool ex_site_folder_write(const ExSiteFolder *folder, const GArray *files, const char *spared,
                          GError **error);

/* The set of those among a store's @paths that belong to exported pages. */
GHashTable *ex_site_folders_find_files(const ExStore *store, const GPtrArray *paths);
