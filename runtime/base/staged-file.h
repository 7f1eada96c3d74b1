/* A file that is too large to hold in memory, and yet appears at one stroke. It is written under a hidden
 * name beside its place. */
#pragma once

#include "base/error.h"

typedef struct {
    char *target;
    char *path; /* where it is meanwhile; NULL once it is committed */
    int descriptor;
} ExStagedFile;

/* Makes the folders that @target needs. A link there is followed, and anything but a file is refused. */
ExStagedFile *ex_staged_file_new(const char *target, GError **error);

bool ex_staged_file_write(ExStagedFile *file, const void *bytes, size_t length, GError **error);
bool ex_staged_file_commit(ExStagedFile *file, GError **error);

/* Deletes the file, unless it was committed. */
void ex_staged_file_free(ExStagedFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExStagedFile, ex_staged_file_free)
