/* Reads a screenplay's file in the encodings that word processors save plain text in. */
#pragma once

#include "base/error.h"

/* UTF-8, UTF-16, or Windows-1252, which is Word's own choice for western languages. */
char *ex_screenplay_read_file(const char *path, GError **error);
