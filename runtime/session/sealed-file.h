/* A record as a file that ends with a checksum of all before it, as saved games and recordings do. */
#pragma once

#include "schema/record.h"

enum {
    EX_SEAL_BYTES = 64 /* the checksum is within so many of the end */
};

/* The last line of such a record's table. */
#define EX_SEAL(Type) \
    EX_TEXT(Type, checksum, N_("Checksum"), .help = N_("Of all before it, except white space."))

/* Replaces the file at one stroke. The checksum of @data is NULL. */
bool ex_sealed_file_write(const ExRecord *record, const void *data, const char *path, GError **error);

/* Whether some text ends as such a file does. */
bool ex_sealed_file_has_end(const char *text, size_t length);

/* Whether a file, in any encoding, matches its checksum. */
bool ex_sealed_file_is_intact(GBytes *bytes);
