/* What the files that read a zip share. The layouts are those of PKWARE's APPNOTE. */
#pragma once

#include "base/zip.h"

#define EX_ZIP_LOCAL_SIGNATURE "PK\3\4"

enum {
    EX_ZIP_SIGNATURE_SIZE = 4,
    EX_ZIP_STORED = 0,
    EX_ZIP_DEFLATED = 8,
};

static inline uint64_t ex_zip_get_number(const uint8_t *bytes, int width)
{
    uint64_t number = 0;

    while (width-- > 0)
        number = number << 8 | bytes[width];
    return number;
}

/* All of @length bytes, or fails. */
bool ex_zip_read_at(int file, uint64_t offset, void *bytes, size_t length, GError **error);

/* A path as a message can show it: short, and without characters that a terminal would obey. */
char *ex_zip_show_path(const char *path);

/* An array of ExZipEntry, in the zip's own order, each of which is harmless by itself. */
GArray *ex_zip_read_index(int file, uint64_t length, GError **error);

/* An entry's path, given the name that the zip stores. Fails if it is not one within the zip. */
char *ex_zip_decode_name(const char *name, GError **error);
