/* The files of a campaign or a library, by relative "/" paths. No path leads out of it, by "..",
 * by the root or by a link. A save that was interrupted after its commit reads as complete. */
#pragma once

#include "base/journal.h"

typedef struct ExStore ExStore;

/* The folder need not exist until it is read. */
ExStore *ex_store_new(const char *root);
void ex_store_free(ExStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExStore, ex_store_free)

/* The folder's absolute path. */
const char *ex_store_get_root(const ExStore *store);

bool ex_store_has(const ExStore *store, const char *path);

/* A number that changes whenever the file does, and is found without reading it. 0 if there is no file. */
uint64_t ex_store_get_stamp(const ExStore *store, const char *path);

/* The error gives the cause, not the name. */
GBytes *ex_store_read(const ExStore *store, const char *path, GError **error);

/* The sorted paths of all files under @folder ("" for the whole store), hidden ones excepted. */
GPtrArray *ex_store_list(const ExStore *store, const char *folder);

bool ex_store_commit(ExStore *store, const ExFileChange *changes, guint n_changes, GError **error);

/* Whether a new campaign can go here without touching anyone's files. */
bool ex_store_is_empty(const ExStore *store);
