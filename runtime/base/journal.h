/* Changes several files of a folder, all or none, whenever the program is killed or the disk fills.
 *
 * The new files are staged in a hidden subfolder and synced. Renaming the journal, which lists them,
 * is the commit. Each is then renamed into place. While a journal stands, readers take the files
 * that it lists from the staging folder; the next writer finishes the job. */
#pragma once

#include "base/error.h"

#define EX_JOURNAL_FOLDER ".saving"

typedef struct {
    const char *path; /* relative to the folder */
    GBytes *contents; /* NULL deletes the file */
} ExFileChange;

/* Creates @root if need be. */
bool ex_journal_commit(const char *root, const ExFileChange *changes, guint n_changes, GError **error);

/* What an interrupted commit has yet to put in place: a table from each path to its staged file, or
 * to NULL if it is to be deleted. Empty if there is no journal. */
GHashTable *ex_journal_read(const char *root);

/* Whether @path, relative to @root, stays within it even when links are followed. */
bool ex_path_stays_inside(const char *root, const char *path);
