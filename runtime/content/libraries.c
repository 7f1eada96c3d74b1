#include "content/libraries.h"

#include "base/package.h"
#include "base/program.h"

#include <string.h>

#define OWN_FOLDER "libraries/"

char *ex_library_use_get_folder(const ExLibraryUse *use)
{
    return g_strdup_printf(OWN_FOLDER "%s-%d", use->id, use->version);
}

bool ex_path_is_in_library(const char *path)
{
    return g_str_has_prefix(path, OWN_FOLDER) &&
           g_regex_match_simple("^[a-z0-9_-]+-[0-9]+/", path + strlen(OWN_FOLDER), G_REGEX_RAW, 0);
}

static char *get_installed_folder(const ExLibraryUse *use)
{
    g_autofree char *name = g_strdup_printf("library/%s-%d", use->id, use->version);

    return ex_program_data_path(name);
}

ExStore *ex_library_use_open_installed(const ExLibraryUse *use)
{
    g_autofree char *folder = get_installed_folder(use);

    return g_file_test(folder, G_FILE_TEST_IS_DIR) ? ex_store_new(folder) : NULL;
}

ExStore *ex_library_use_open(const ExLibraryUse *use, const ExStore *campaign, GError **error)
{
    g_autofree char *own = ex_library_use_get_folder(use);
    ExStore *store = ex_store_enter(campaign, own);

    if (store || (store = ex_library_use_open_installed(use)))
        return store;

    g_autofree char *installed = get_installed_folder(use);
    g_autofree char *shown = g_filename_display_name(installed);
    return ex_fail_null(
        error, EX_ERROR_NOT_FOUND,
        _("version %d of the library “%s” is not installed: it is neither in the campaign’s %s nor in %s"),
        use->version, use->id, own, shown);
}
