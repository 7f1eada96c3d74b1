/* Makes zip files byte by byte, so that they can hold what no zip program would write. */
#pragma once

#include "support/support.h"

#define ZIPPED_MANIFEST(id, rest) "{\"format\": 1, \"id\": \"" id "\"" rest "}"

/* A list of them ends with {0}. */
typedef struct {
    const char *name;
    const char *text;    /* NULL is empty */
    uint32_t mode;       /* as stat() gives it; 0 is what Windows writes */
    uint32_t false_size; /* is given in place of the true one, unless it is 0 */
    uint16_t flags;
    uint16_t false_method;
    bool is_stored;
    bool shares_data; /* with the first entry */
} Zipped;

GBytes *zipper_make(const Zipped *entries);

/* Each returns the whole path. */
char *zipper_write(const char *folder, const char *name, const Zipped *entries);
char *zipper_write_bytes(const char *folder, const char *name, GBytes *zip, size_t length);
