#include "art/files.h"

#include "base/files.h"
#include "base/package.h"

#include <glib/gstdio.h>
#include <string.h>

static bool holds(const ExStore *store, const char *path, GBytes *bytes)
{
    g_autofree char *file = g_build_filename(ex_store_get_root(store), path, NULL);
    GStatBuf status;

    if (g_stat(file, &status) != 0 || (size_t)status.st_size != g_bytes_get_size(bytes))
        return false;

    g_autoptr(GBytes) contents = ex_store_read(store, path, NULL);
    return contents && g_bytes_equal(contents, bytes);
}

static char *find_twin(const ExStore *store, const char *folder, GBytes *bytes)
{
    g_autoptr(GPtrArray) paths = ex_store_list(store, folder);

    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);

        /* A campaign's files could not name any other. */
        if (g_utf8_validate(path, -1, NULL) && !strpbrk(path, "\\:") && holds(store, path, bytes))
            return g_strdup(path);
    }
    return NULL;
}

/* A file of the campaign would hide a library's from the types that use it. */
static bool is_taken(const ExCampaign *campaign, const char *path)
{
    g_autofree char *file = g_build_filename(ex_store_get_root(campaign->store), path, NULL);
    GStatBuf status;

    if (g_lstat(file, &status) == 0)
        return true;

    g_autoptr(GBytes) stock = ex_campaign_read(campaign, path, NULL);
    return stock != NULL;
}

static bool write_file(const char *root, const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *file = g_build_filename(root, path, NULL);
    g_autofree char *folder = g_path_get_dirname(file);

    if (!ex_path_stays_inside(root, path))
        return ex_fail(error, EX_ERROR_INVALID, _("%s: the path leads out of the campaign’s folder"), path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return ex_file_fail(folder, error);
    return ex_file_write(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

char *ex_art_store_file(const ExCampaign *campaign, const char *folder, const char *id, const char *extension,
                        GBytes *bytes, GError **error)
{
    if (!ex_store_check_writable(campaign->store, error))
        return NULL;

    g_autofree char *path = find_twin(campaign->store, folder, bytes);
    if (path)
        return g_steal_pointer(&path);
    path = g_strdup_printf("%s/%s.%s", folder, id, extension);
    for (int number = 2; is_taken(campaign, path); number++) {
        g_free(path);
        path = g_strdup_printf("%s/%s-%d.%s", folder, id, number, extension);
    }
    return write_file(ex_store_get_root(campaign->store), path, bytes, error) ? g_steal_pointer(&path) : NULL;
}

char *ex_art_store_picture(const ExCampaign *campaign, const char *folder, const char *id,
                           const ExArtSource *source, GError **error)
{
    if (!source->picture)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is a sound, not a picture"), source->title);
    return ex_art_store_file(campaign, folder, id, source->extension ? source->extension : "png",
                             source->bytes, error);
}
