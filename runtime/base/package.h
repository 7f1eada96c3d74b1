/* A store that is a package: a zip file, which is read in place and cannot be changed. Any thread may read
 * it. Its root is the path of that file. */
#pragma once

#include "base/progress.h"
#include "base/store.h"

#define EX_PACKAGE_EXTENSION ".exodus"

/* Whether @path is named as a package is. */
bool ex_path_names_package(const char *path);

/* The store is the outermost folder in the zip that has the file @landmark. The error names @path. */
ExStore *ex_store_open_package(const char *path, const char *landmark, GError **error);

/* The absolute path of the package that @store is, or is within. NULL for a folder. */
const char *ex_store_get_package(const ExStore *store);

/* Fails for a package, and says what to do instead. */
bool ex_store_check_writable(const ExStore *store, GError **error);

/* Reads all of a package to find damage, while @progress goes from 0 to @share. A folder always passes. */
bool ex_store_verify(const ExStore *store, ExProgress *progress, double share, GError **error);

/* The same files as they are now, for another owner. */
ExStore *ex_store_reopen(const ExStore *store);

/* A folder within @store as a store of its own, or NULL if there is none. */
ExStore *ex_store_enter(const ExStore *store, const char *folder);
