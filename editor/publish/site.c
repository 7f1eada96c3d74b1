#include "publish/site.h"

#include "base/package.h"
#include "publish/web-page.h"

#include <stdlib.h>

/* The package keeps its name, unless a browser or a server would make trouble over that. */
static char *name_download(const ExSiteFolder *folder, const char *package)
{
    g_autofree char *name = g_path_get_basename(package);

    return ex_path_names_package(name) && g_utf8_validate(name, -1, NULL) &&
                   !g_regex_match_simple("^[. ]|[\\\\\\p{Cc}]", name, 0, 0)
               ? g_steal_pointer(&name)
               : g_strconcat(folder->campaign, EX_PACKAGE_EXTENSION, NULL);
}

static char *resolve(const char *path)
{
    g_autofree char *real = realpath(path, NULL);

    return g_canonicalize_filename(real ? real : path, NULL);
}

static bool is_in_place(const ExSiteFolder *folder, const char *package, const char *download)
{
    g_autofree char *place = g_build_filename(folder->path, download, NULL);
    g_autofree char *here = resolve(package);
    g_autofree char *there = resolve(place);

    return g_str_equal(here, there);
}

/* The array borrows the plates. */
static GPtrArray *list_plates(const ExGallery *gallery)
{
    GPtrArray *plates = g_ptr_array_new();

    g_ptr_array_extend(plates, gallery->chapters, NULL, NULL);
    if (gallery->title)
        g_ptr_array_add(plates, gallery->title);
    g_ptr_array_add(plates, gallery->journey);
    return plates;
}

bool ex_site_check(const ExSiteFolder *folder, const ExGallery *gallery, const char *package, GError **error)
{
    g_autoptr(GPtrArray) plates = list_plates(gallery);
    g_autofree char *download = name_download(folder, package);

    if (!ex_site_folder_check(folder, EX_SITE_PAGE, error))
        return false;
    for (guint i = 0; i < plates->len; i++) {
        if (!ex_site_folder_check(folder, ((const ExPlate *)g_ptr_array_index(plates, i))->path, error))
            return false;
    }
    return is_in_place(folder, package, download) || ex_site_folder_check(folder, download, error);
}

bool ex_site_write(const ExSiteFolder *folder, const ExCampaign *campaign, const ExGallery *gallery,
                   const char *package, GError **error)
{
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(package, FALSE, error);

    if (!mapped)
        return false;

    g_autoptr(GPtrArray) plates = list_plates(gallery);
    g_autofree char *download = name_download(folder, package);
    g_autoptr(GBytes) copy = g_mapped_file_get_bytes(mapped);
    g_autoptr(GBytes) page = ex_web_page_write(campaign, gallery, download, g_bytes_get_size(copy));
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(ExFileChange));

    g_array_append_vals(files, &(ExFileChange){EX_SITE_PAGE, page}, 1);
    for (guint i = 0; i < plates->len; i++) {
        const ExPlate *plate = g_ptr_array_index(plates, i);

        g_array_append_vals(files, &(ExFileChange){plate->path, plate->bytes}, 1);
    }
    if (!is_in_place(folder, package, download))
        g_array_append_vals(files, &(ExFileChange){download, copy}, 1);
    return ex_site_folder_write(folder, files, download, error);
}
