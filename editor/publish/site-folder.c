#include "publish/site-folder.h"

#include "base/files.h"
#include "base/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* The campaign's id on its first line, and then a checksum, a space and a path on each. */
#define LEDGER ".exodus-site"

/* A table from paths to checksums. It is empty unless the list is of @campaign, or that is NULL. */
static GHashTable *read_ledger(const char *folder, const char *campaign)
{
    GHashTable *checksums = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *path = g_build_filename(folder, LEDGER, NULL);
    g_autofree char *text = ex_file_read_text(path, NULL);
    ExLines lines = {text};
    const char *owner = text ? ex_lines_next(&lines) : NULL;

    if (!owner || (campaign && !g_str_equal(owner, campaign)))
        return checksums;
    for (const char *line; (line = ex_lines_next(&lines));) {
        const char *space = strchr(line, ' ');

        if (space && ex_path_stays_inside(folder, space + 1))
            g_hash_table_insert(checksums, g_strdup(space + 1), g_strndup(line, (gsize)(space - line)));
    }
    return checksums;
}

/* It is mapped, for a package may be far larger than any other file. */
static bool is_as_written(const char *folder, const char *file, GHashTable *ledger)
{
    g_autofree char *path = g_build_filename(folder, file, NULL);
    const char *expected = g_hash_table_lookup(ledger, file);
    g_autoptr(GMappedFile) mapped =
        expected && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    g_autoptr(GBytes) contents = mapped ? g_mapped_file_get_bytes(mapped) : NULL;
    g_autofree char *checksum = contents ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents) : NULL;

    return checksum && g_str_equal(checksum, expected);
}

bool ex_site_folder_check(const ExSiteFolder *folder, const char *file, GError **error)
{
    g_autofree char *path = g_build_filename(folder->path, file, NULL);
    g_autofree char *shown = g_filename_display_name(path);
    g_autoptr(GHashTable) ledger = read_ledger(folder->path, folder->campaign);
    GStatBuf status;

    if (g_lstat(path, &status) != 0)
        return errno == ENOENT || ex_file_fail(path, error);
    if (folder->force || is_as_written(folder->path, file, ledger))
        return true;
    return ex_fail(
        error, EX_ERROR_EXISTS,
        g_hash_table_contains(ledger, file)
            ? _("%s has been changed since it was exported; move it away, or choose another folder")
            : _("%s is not part of this campaign’s page; move it away, or choose another folder"),
        shown);
}

static GBytes *write_ledger(const char *campaign, const GArray *files)
{
    GString *text = g_string_new(NULL);

    g_string_append_printf(text, "%s\n", campaign);
    for (guint i = 0; i < files->len; i++) {
        const ExFileChange *file = &g_array_index(files, ExFileChange, i);
        g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->contents);

        g_string_append_printf(text, "%s %s\n", checksum, file->path);
    }
    return g_string_free_to_bytes(text);
}

bool ex_site_folder_write(const ExSiteFolder *folder, const GArray *files, const char *spared, GError **error)
{
    g_autoptr(ExStore) store = ex_store_new(folder->path);
    g_autoptr(GHashTable) former = read_ledger(folder->path, folder->campaign);
    g_autoptr(GBytes) ledger = write_ledger(folder->campaign, files);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExFileChange));

    g_array_append_vals(changes, files->data, files->len);
    g_array_append_vals(changes, &(ExFileChange){LEDGER, ledger}, 1);
    for (guint i = 0; i < files->len; i++)
        g_hash_table_remove(former, g_array_index(files, ExFileChange, i).path);

    g_autofree const char **left = (const char **)g_hash_table_get_keys_as_array(former, NULL);
    for (const char **path = left; *path; path++) {
        if (g_strcmp0(*path, spared) != 0 && is_as_written(folder->path, *path, former))
            g_array_append_vals(changes, &(ExFileChange){.path = *path}, 1);
    }
    return ex_store_commit(store, &g_array_index(changes, ExFileChange, 0), changes->len, error);
}

GHashTable *ex_site_folders_find_files(const ExStore *store, const GPtrArray *paths)
{
    GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);

        if (!g_str_equal(path, EX_SITE_PAGE) && !g_str_has_suffix(path, "/" EX_SITE_PAGE))
            continue;

        g_autofree char *prefix = g_strndup(path, strlen(path) - strlen(EX_SITE_PAGE));
        g_autofree char *folder = g_build_filename(ex_store_get_root(store), prefix, NULL);
        g_autoptr(GHashTable) ledger = read_ledger(folder, NULL);
        g_autofree const char **listed = (const char **)g_hash_table_get_keys_as_array(ledger, NULL);
        for (const char **file = listed; *file; file++)
            g_hash_table_add(files, g_strconcat(prefix, *file, NULL));
    }
    return files;
}
