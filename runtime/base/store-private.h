/* What store.c, which reads folders, asks of package.c. */
#pragma once

#include "base/package.h"
#include "base/zip.h"

struct ExStore {
    char *root;
    GHashTable *pending; /* of a folder; see ex_journal_read() */
    ExZip *zip;          /* of a package */
    char *prefix;        /* of its files' paths in the zip */
};

const ExZipEntry *ex_package_find(const ExStore *store, const char *path);

/* As ex_store_list(). */
GPtrArray *ex_package_list(const ExStore *store, const char *folder);
