/* A stranger's zip file, read in place. Opening reads only its index, and refuses whatever could do harm:
 * paths that lead out of it, links, names that occur twice, and sizes past the limits.
 *
 * It never changes once it is open, so any thread may read it. It keeps its file open, and so outlasts that
 * being replaced or deleted. Errors give the cause, not the zip's name. */
#pragma once

#include "base/progress.h"

enum {
    EX_MAX_PACKAGE_MIB = 2048, /* unpacked */
    EX_MAX_PACKAGE_ENTRIES = 50000,
    EX_MAX_PACKAGE_PATH = 1024, /* in bytes */
};

typedef struct ExZip ExZip;

typedef struct {
    char *path;        /* UTF-8, with "/"; a folder's ends with one */
    char *stored_name; /* as the zip spells it */
    uint64_t offset;
    uint64_t packed_size;
    uint64_t size;
    uint32_t checksum;
    uint16_t method;
} ExZipEntry;

ExZip *ex_zip_open(const char *path, GError **error);
ExZip *ex_zip_ref(ExZip *zip);
void ex_zip_unref(ExZip *zip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExZip, ex_zip_unref)

/* Absolute. */
const char *ex_zip_get_path(const ExZip *zip);

/* The entries whose paths start with @prefix, which lie in a row, sorted by path. */
const ExZipEntry *ex_zip_list(const ExZip *zip, const char *prefix, guint *count);

/* A file, whichever way the accents in its name are encoded; or NULL. */
const ExZipEntry *ex_zip_find(const ExZip *zip, const char *path);

/* Fails unless the contents have the size and the checksum that the index gives. */
GBytes *ex_zip_read(const ExZip *zip, const ExZipEntry *entry, GError **error);

/* Reads every entry, while @progress goes from 0 to @share. */
bool ex_zip_verify(const ExZip *zip, ExProgress *progress, double share, GError **error);
