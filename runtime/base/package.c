#include "base/store-private.h"

#include <string.h>

bool ex_path_names_package(const char *path)
{
    const char *extension = strrchr(path, '.');

    return extension && g_ascii_strcasecmp(extension, EX_PACKAGE_EXTENSION) == 0;
}

static ExStore *package_new(ExZip *zip, const char *root, const char *prefix)
{
    ExStore *store = g_new(ExStore, 1);

    *store = (ExStore){.root = g_strdup(root), .zip = ex_zip_ref(zip), .prefix = g_strdup(prefix)};
    return store;
}

/* Folders, hidden files, and what macOS adds: a folder of metadata, and icons named with a line end. */
static bool is_listed(const char *path)
{
    for (const char *at = path; *at; at++) {
        if (g_ascii_iscntrl(*at))
            return false;
    }
    return *path && *path != '.' && !strstr(path, "/.") && !g_str_has_suffix(path, "/") &&
           !g_str_has_prefix(path, "__MACOSX/");
}

static guint count_folders(const char *path)
{
    guint count = 0;

    for (const char *at = path; *at; at++)
        count += *at == '/';
    return count;
}

/* People zip either a campaign's files or its folder. */
static char *find_prefix(const ExZip *zip, const char *landmark, GError **error)
{
    guint count = 0;
    const ExZipEntry *entries = ex_zip_list(zip, "", &count);
    const char *outermost = NULL;
    bool has_rival = false;

    for (guint i = 0; i < count; i++) {
        const char *path = entries[i].path;
        const char *slash = strrchr(path, '/');

        if (!g_str_equal(slash ? slash + 1 : path, landmark) || !is_listed(path) ||
            (outermost && count_folders(path) > count_folders(outermost)))
            continue;
        has_rival = outermost && count_folders(path) == count_folders(outermost);
        outermost = path;
    }
    if (!outermost)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("this is not a package, for it holds no %s"),
                            landmark);
    if (has_rival)
        return ex_fail_null(error, EX_ERROR_INVALID, _("this holds several campaigns; zip each by itself"));
    return g_strndup(outermost, strlen(outermost) - strlen(landmark));
}

static void name_in_error(const char *path, GError **error)
{
    g_autofree char *shown = g_filename_display_name(path);

    g_prefix_error(error, "%s: ", shown);
}

ExStore *ex_store_open_package(const char *path, const char *landmark, GError **error)
{
    g_autoptr(ExZip) zip = ex_zip_open(path, error);
    g_autofree char *prefix = zip ? find_prefix(zip, landmark, error) : NULL;

    if (!prefix) {
        name_in_error(path, error);
        return NULL;
    }
    return package_new(zip, ex_zip_get_path(zip), prefix);
}

const char *ex_store_get_package(const ExStore *store)
{
    return store->zip ? ex_zip_get_path(store->zip) : NULL;
}

bool ex_store_check_writable(const ExStore *store, GError **error)
{
    g_autofree char *shown = g_filename_display_name(store->root);

    return !store->zip ||
           ex_fail(
               error, EX_ERROR_UNSUPPORTED,
               _("%s: a package cannot be changed; open it in the editor, or unzip it, to work on a copy"),
               shown);
}

bool ex_store_verify(const ExStore *store, ExProgress *progress, double share, GError **error)
{
    if (!store->zip || ex_zip_verify(store->zip, progress, share, error))
        return true;
    name_in_error(store->root, error);
    return false;
}

ExStore *ex_store_reopen(const ExStore *store)
{
    return store->zip ? package_new(store->zip, store->root, store->prefix) : ex_store_new(store->root);
}

ExStore *ex_store_enter(const ExStore *store, const char *folder)
{
    g_autofree char *root = g_build_filename(store->root, folder, NULL);

    if (!store->zip)
        return g_file_test(root, G_FILE_TEST_IS_DIR) && ex_path_stays_inside(store->root, folder)
                   ? ex_store_new(root)
                   : NULL;

    g_autofree char *prefix = g_strconcat(store->prefix, folder, "/", NULL);
    guint count = 0;
    ex_zip_list(store->zip, prefix, &count);
    return count > 0 ? package_new(store->zip, root, prefix) : NULL;
}

const ExZipEntry *ex_package_find(const ExStore *store, const char *path)
{
    g_autofree char *whole = g_strconcat(store->prefix, path, NULL);

    return ex_zip_find(store->zip, whole);
}

GPtrArray *ex_package_list(const ExStore *store, const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *prefix = g_strconcat(store->prefix, folder, *folder ? "/" : "", NULL);
    guint count = 0;
    const ExZipEntry *entries = ex_zip_list(store->zip, prefix, &count);

    for (guint i = 0; i < count; i++) {
        const char *path = entries[i].path + strlen(store->prefix);

        if (is_listed(path))
            g_ptr_array_add(paths, g_strdup(path));
    }
    return paths;
}
