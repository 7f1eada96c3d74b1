#include "cli/new-map.h"

#include "check/check.h"
#include "document/edits.h"

bool ex_cli_save_new_map(const char *folder, const char *name, bool force, ExMapMaker make,
                         gconstpointer data, GError **error)
{
    ExCampaign *campaign = ex_cli_open_to_change(folder, error);

    if (!campaign)
        return false;

    g_autoptr(ExDocument) document = ex_document_new(campaign);
    g_autofree char *id = g_ascii_strdown(name, -1);
    const ExFile *existing = ex_campaign_find_file(campaign, &ex_map_record, id);
    if (existing && !force)
        return ex_fail(error, EX_ERROR_EXISTS, _("%s exists already; --force replaces it"), existing->path);

    const bool replacing = existing != NULL;
    ExMap *map = make(campaign, data, error);
    if (!map || !ex_document_put_file(document, &ex_map_record, id, map, error) ||
        (!ex_campaign_find_file(campaign, &ex_mission_record, id) &&
         !ex_edit_add_mission(document, id, NULL, id, error)) ||
        !ex_document_save(document, EX_SAVE_CHANGED, error))
        return false;

    /* Whoever stood on the old map may now be in the sea, or off the edge. */
    g_autoptr(ExProblems) problems = replacing ? ex_check_campaign(campaign) : ex_problems_new();
    ex_cli_print_problems(problems);
    return true;
}
