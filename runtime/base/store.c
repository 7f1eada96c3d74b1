#include "base/store.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/store-private.h"

#include <string.h>
#include <sys/stat.h>

ExStore *ex_store_new(const char *root)
{
    ExStore *store = g_new0(ExStore, 1);

    store->root = g_canonicalize_filename(root, NULL);
    store->pending = ex_journal_read(store->root);
    return store;
}

void ex_store_free(ExStore *store)
{
    g_clear_pointer(&store->pending, g_hash_table_unref);
    g_clear_pointer(&store->zip, ex_zip_unref);
    g_free(store->prefix);
    g_free(store->root);
    g_free(store);
}

const char *ex_store_get_root(const ExStore *store)
{
    return store->root;
}

/* Where the file's contents are now, or NULL if a save has deleted it. */
static char *locate(const ExStore *store, const char *path)
{
    gpointer staged = NULL;
    const bool pending = g_hash_table_lookup_extended(store->pending, path, NULL, &staged);

    if (pending && !staged)
        return NULL;
    if (pending && g_file_test(staged, G_FILE_TEST_EXISTS))
        return g_strdup(staged);
    return g_build_filename(store->root, path, NULL);
}

bool ex_store_has(const ExStore *store, const char *path)
{
    if (store->zip)
        return ex_package_find(store, path) != NULL;

    g_autofree char *file = locate(store, path);
    return file && g_file_test(file, G_FILE_TEST_EXISTS);
}

uint64_t ex_store_get_stamp(const ExStore *store, const char *path)
{
    if (store->zip) {
        const ExZipEntry *entry = ex_package_find(store, path);

        return entry ? ex_hash_mix(entry->checksum, entry->size) | 1 : 0;
    }

    g_autofree char *file = locate(store, path);
    struct stat status;
    if (!file || stat(file, &status) != 0)
        return 0;

    const int64_t traits[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                              status.st_ctim.tv_nsec};
    return ex_hash_bytes(0, traits, sizeof traits) | 1;
}

GBytes *ex_store_read(const ExStore *store, const char *path, GError **error)
{
    if (store->zip) {
        const ExZipEntry *entry = ex_package_find(store, path);

        return entry ? ex_zip_read(store->zip, entry, error)
                     : ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no such file"));
    }

    g_autofree char *file = locate(store, path);
    if (!ex_path_stays_inside(store->root, path))
        return ex_fail_null(error, EX_ERROR_INVALID, _("the path leads out of the campaign’s folder"));
    if (!file)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no such file"));
    return ex_file_read(file, error);
}

static void list_folder(const ExStore *store, const char *folder, GPtrArray *paths)
{
    g_autofree char *absolute = g_build_filename(store->root, folder, NULL);
    g_autoptr(GDir) entries = g_dir_open(absolute, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *file = g_build_filename(absolute, name, NULL);

        if (name[0] == '.' || g_hash_table_contains(store->pending, path))
            continue;
        if (g_file_test(file, G_FILE_TEST_IS_DIR) && !g_file_test(file, G_FILE_TEST_IS_SYMLINK))
            list_folder(store, path, paths);
        else
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *ex_store_list(const ExStore *store, const char *folder)
{
    if (store->zip)
        return ex_package_list(store, folder);

    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *prefix = g_strconcat(folder, *folder ? "/" : "", NULL);
    GHashTableIter iter;
    gpointer path = NULL;
    gpointer staged = NULL;

    list_folder(store, folder, paths);
    g_hash_table_iter_init(&iter, store->pending);
    while (g_hash_table_iter_next(&iter, &path, &staged)) {
        if (staged && g_str_has_prefix(path, prefix))
            g_ptr_array_add(paths, g_strdup(path));
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

bool ex_store_commit(ExStore *store, const ExFileChange *changes, guint n_changes, GError **error)
{
    if (!ex_store_check_writable(store, error))
        return false;

    const bool committed = ex_journal_commit(store->root, changes, n_changes, error);
    g_hash_table_unref(store->pending);
    store->pending = ex_journal_read(store->root);
    return committed;
}

bool ex_store_is_empty(const ExStore *store)
{
    g_autoptr(GPtrArray) paths = ex_store_list(store, "");

    return paths->len == 0 && !g_file_test(store->root, G_FILE_TEST_IS_REGULAR);
}
