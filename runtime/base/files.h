/* Single files, and errors about them. */
#pragma once

#include "base/error.h"

/* Reads a regular file of up to EX_MAX_FILE_MIB. The error gives the cause, not the name. */
GBytes *ex_file_read(const char *path, GError **error);

/* Reads a text file, decoded by ex_text_decode(). The error names the file. */
char *ex_file_read_text(const char *path, GError **error);

/* Replaces a file at one stroke. A link is followed, and a device or a pipe is written to. */
bool ex_file_write(const char *path, const void *bytes, size_t length, GError **error);

/* Removes a file, or a folder with all that it holds, and follows no link. */
bool ex_file_remove_tree(const char *path, GError **error);

/* Sets @error to "path: cause", from errno, and returns false. */
bool ex_file_fail(const char *path, GError **error);
