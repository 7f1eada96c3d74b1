#include "publish/unpack.h"

#include "base/files.h"
#include "base/package.h"
#include "content/libraries.h"
#include "publish/packing-list.h"

#include <glib/gstdio.h>

/* Of the time that unpacking takes. */
#define CHECKING_SHARE 0.3

static bool has_same_files(const ExStore *installed, const ExStore *packed)
{
    g_autoptr(GPtrArray) paths = ex_store_list(packed, "");

    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) ours = ex_store_read(installed, g_ptr_array_index(paths, i), NULL);
        g_autoptr(GBytes) theirs = ours ? ex_store_read(packed, g_ptr_array_index(paths, i), NULL) : NULL;

        if (!theirs || !g_bytes_equal(ours, theirs))
            return false;
    }
    return true;
}

/* Those of its libraries that come from the installed ones, or might as well. */
static void drop_installed(ExPackingList *list, const ExCampaign *package)
{
    const GPtrArray *uses = package->manifest->libraries;

    for (guint i = 0; i < uses->len; i++) {
        g_autofree char *folder = ex_library_use_get_folder(g_ptr_array_index(uses, i));
        g_autofree char *prefix = g_strconcat(folder, "/", NULL);
        g_autoptr(ExStore) packed = ex_store_enter(package->store, folder);
        g_autoptr(ExStore) installed = ex_library_use_open_installed(g_ptr_array_index(uses, i));

        if (packed && !(installed && has_same_files(installed, packed)))
            continue;
        for (guint n = list->files->len; n-- > 0;) {
            if (g_str_has_prefix(g_array_index(list->files, ExPackedFile, n).name, prefix))
                g_array_remove_index(list->files, n);
        }
    }
}

/* The folder is new and has no links, so a name that the zip's reader has let through stays within it. */
static bool write_file(const ExPackedFile *file, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GBytes) contents = ex_store_read(file->store, file->path, error);

    if (!contents)
        return false;
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return ex_file_fail(file->name, error);
    return g_file_set_contents_full(path, g_bytes_get_data(contents, NULL),
                                    (gssize)g_bytes_get_size(contents), G_FILE_SET_CONTENTS_NONE, 0666,
                                    error);
}

static bool write_files(const ExCampaign *package, const char *folder, ExProgress *progress, GError **error)
{
    g_autoptr(ExProblems) unfit = ex_problems_new();
    g_autoptr(ExPackingList) list = ex_packing_list_new(package, unfit);

    drop_installed(list, package);
    for (guint i = 0; i < list->files->len; i++) {
        const double fraction = CHECKING_SHARE + (1 - CHECKING_SHARE) * (i + 1) / list->files->len;

        if (!write_file(&g_array_index(list->files, ExPackedFile, i), folder, error) ||
            !ex_progress_report(progress, fraction, error))
            return false;
    }
    return true;
}

static bool check_free(const char *folder, GError **error)
{
    g_autofree char *shown = g_filename_display_name(folder);
    GStatBuf status;

    return g_lstat(folder, &status) != 0 || ex_fail(error, EX_ERROR_EXISTS, _("%s exists already"), shown);
}

bool ex_unpack(const ExCampaign *package, const char *folder, ExProgress *progress, GError **error)
{
    g_autofree char *place = g_canonicalize_filename(folder, NULL);
    g_autofree char *parent = g_path_get_dirname(place);
    g_autofree char *staging = g_build_filename(parent, ".exodus-XXXXXX", NULL);

    if (!check_free(place, error) || !ex_store_verify(package->store, progress, CHECKING_SHARE, error))
        return false;
    if (g_mkdir_with_parents(parent, 0777) != 0 || !g_mkdtemp_full(staging, 0777))
        return ex_file_fail(parent, error);

    /* Renaming fails if anything but an empty folder has come there meanwhile. */
    const bool unpacked = write_files(package, staging, progress, error) &&
                          (g_rename(staging, place) == 0 || ex_file_fail(place, error));
    if (!unpacked)
        ex_file_remove_tree(staging, NULL);
    return unpacked;
}
