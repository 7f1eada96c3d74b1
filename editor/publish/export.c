#include "publish/export.h"

#include "base/package.h"
#include "check/check.h"
#include "publish/pack.h"
#include "publish/site.h"

#include <gio/gio.h>

/* Of the time that an export with a page takes, after the check. */
#define PICTURES_SHARE 0.7

static bool check_no_errors(const ExProblems *problems, GError **error)
{
    guint count = 0;

    for (guint i = 0; i < problems->len; i++)
        count += ((const ExProblem *)g_ptr_array_index(problems, i))->severity == EX_SEVERITY_ERROR;
    return count == 0 || ex_fail(error, EX_ERROR_INVALID,
                                 ngettext("nothing was exported, for the campaign has %u error",
                                          "nothing was exported, for the campaign has %u errors", count),
                                 count);
}

bool ex_export_check(const ExCampaign *campaign, ExProblems *problems, ExProgress *progress, GError **error)
{
    g_autoptr(ExCheckCache) cache = ex_check_cache_new();
    ExProblems *found = ex_check_snapshot(campaign, cache, progress);

    if (found)
        g_ptr_array_extend_and_steal(problems, found);
    if (campaign->manifest->chapters->len == 0)
        ex_problems_add(problems, EX_SEVERITY_ERROR, EX_MANIFEST_FILE, 0, "%s",
                        _("there are no chapters, and so nothing to play"));
    return ex_progress_report(progress, 0, error) && check_no_errors(problems, error);
}

/* Under any other name it might replace one of the campaign's files, and would be packed the next time. */
static bool check_name(const ExCampaign *campaign, const char *package, GError **error)
{
    g_autoptr(GFile) root = g_file_new_for_path(ex_store_get_root(campaign->store));
    g_autoptr(GFile) file = g_file_new_for_path(package);
    g_autofree char *shown = g_filename_display_name(package);

    return ex_path_names_package(package) || !g_file_has_prefix(file, root) ||
           ex_fail(error, EX_ERROR_INVALID,
                   _("%s: within the campaign’s folder, a package’s name must end in %s"), shown,
                   EX_PACKAGE_EXTENSION);
}

static bool write_package(const ExCampaign *campaign, const char *path, ExProblems *problems,
                          ExProgress *progress, double start, GError **error)
{
    g_autoptr(ExPackingList) list = ex_packing_list_new(campaign, problems);
    g_autoptr(ExStagedFile) package =
        check_no_errors(problems, error) ? ex_staged_file_new(path, error) : NULL;

    return package && ex_pack(list, package, problems, progress, start, error) &&
           check_no_errors(problems, error) && ex_staged_file_commit(package, error);
}

bool ex_export(const ExRegistry *registry, const ExCampaign *campaign, const ExDestination *destination,
               ExProblems *problems, ExProgress *progress, GError **error)
{
    if (!check_name(campaign, destination->package, error) ||
        !ex_export_check(campaign, problems, progress, error))
        return false;
    if (!destination->site)
        return write_package(campaign, destination->package, problems, progress, 0, error);

    const ExSiteFolder folder = {destination->site, campaign->manifest->id, destination->force};
    g_autoptr(ExGallery) gallery =
        ex_gallery_new(registry, campaign, problems, progress, PICTURES_SHARE, error);
    return gallery && ex_site_check(&folder, gallery, destination->package, error) &&
           write_package(campaign, destination->package, problems, progress, PICTURES_SHARE, error) &&
           ex_site_write(&folder, campaign, gallery, destination->package, error);
}
