#include "document/plugin-links.h"

const ExExtensionPoint ex_links_point = {"links"};

static void add_next(const ExCampaign *campaign, const ExMission *mission, const ExMission *start,
                     GPtrArray *files)
{
    g_autoptr(GPtrArray) tables = ex_extensions_list(&ex_links_point, campaign->manifest->plugins);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();

    for (guint i = 0; i < tables->len; i++) {
        const ExLinks *links = g_ptr_array_index(tables, i);

        if (links->list_onward)
            links->list_onward(campaign, mission, ids);
    }
    for (guint i = 0; i < ids->len; i++) {
        ExFile *file = ex_campaign_find_file(campaign, &ex_mission_record, g_ptr_array_index(ids, i));

        if (file && file->data && file->data != start && !g_ptr_array_find(files, file, NULL))
            g_ptr_array_add(files, file);
    }
}

GPtrArray *ex_links_list_onward(const ExCampaign *campaign, const ExMission *mission)
{
    GPtrArray *files = g_ptr_array_new();

    add_next(campaign, mission, mission, files);
    for (guint i = 0; i < files->len; i++)
        add_next(campaign, ((const ExFile *)g_ptr_array_index(files, i))->data, mission, files);
    return files;
}

bool ex_links_lead_to(const ExCampaign *campaign, const char *id)
{
    const GPtrArray *chapters = campaign->manifest->chapters;

    for (guint i = 0; i < chapters->len; i++) {
        const ExMission *chapter = ex_campaign_find(campaign, &ex_mission_record, chapters->pdata[i], NULL);
        g_autoptr(GPtrArray) files = chapter ? ex_links_list_onward(campaign, chapter) : NULL;

        if (files && g_ptr_array_find(files, ex_campaign_find_file(campaign, &ex_mission_record, id), NULL))
            return true;
    }
    return false;
}

bool ex_links_follow_renaming(ExDocument *document, const ExSubject *subject, const char *id, GError **error)
{
    g_autoptr(GPtrArray) tables = ex_extensions_list(&ex_links_point, NULL);

    for (guint i = 0; i < tables->len; i++) {
        const ExLinks *links = g_ptr_array_index(tables, i);

        if (links->follow_renaming && !links->follow_renaming(document, subject, id, error))
            return false;
    }
    return true;
}
