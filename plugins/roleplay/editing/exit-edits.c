#include "roleplay/editing/exit-edits.h"

#include "content/mark.h"
#include "document/chapters.h"
#include "document/things.h"
#include "roleplay/runtime/tiles.h"

#include <string.h>

enum {
    LONGEST_NAME_IN_ID = 40
};

const char *ex_roleplay_find_landing(const ExMission *mission, ExPoint tile)
{
    const GPtrArray *exits = ex_roleplay_tiles_get(mission)->exits;

    for (guint i = 0; i < exits->len; i++) {
        const ExRoleplayExit *exit = g_ptr_array_index(exits, i);

        if (ex_rect_contains(exit->area, tile))
            return exit->id;
    }
    for (guint i = 0; i < mission->marks->len; i++) {
        const ExMark *mark = g_ptr_array_index(mission->marks, i);

        /* A large mark is a district, and a click in it means the tile. */
        if (mark->width * mark->height == 1 && ex_rect_contains(mark->area, tile))
            return mark->id;
    }
    return NULL;
}

ExRect ex_roleplay_plan_way_back(ExRect exit, const ExMap *map, ExPoint tile)
{
    const int width = MIN(exit.width, map->width);
    const int height = MIN(exit.height, map->height);

    return (ExRect){CLAMP(tile.x - width / 2, 0, map->width - width),
                    CLAMP(tile.y - height / 2, 0, map->height - height), width, height};
}

static bool set_destination(ExDocument *document, const char *chapter, const char *exit, const char *to,
                            const char *arrival, GError **error)
{
    g_autofree char *mission = ex_address_of_mission(chapter);
    g_autofree char *address = g_strjoin("/", mission, "exits", exit, NULL);
    g_autoptr(ExValue) to_value = ex_value_new_text(to);
    g_autoptr(ExValue) arrival_value = ex_value_new_text(arrival);

    return ex_document_set(document, address, "to", to_value, error) &&
           ex_document_set(document, address, "arrival", arrival_value, error);
}

/* Returns its id. */
static char *add_landing(ExDocument *document, const ExRoleplayPassage *passage, ExRect way_back,
                         GError **error)
{
    const ExRecord *record = passage->leads_back ? &ex_roleplay_exit_record : &ex_mark_record;
    g_autofree char *owner = ex_address_of_mission(passage->to);
    g_autofree char *stem =
        g_strdup_printf("%s-%.*s", passage->leads_back ? "to" : "from", LONGEST_NAME_IN_ID, passage->chapter);
    void *landing = ex_record_new(record);

    ex_record_set_area(record, landing, passage->leads_back ? way_back : ex_rect_of_point(passage->tile));

    g_autofree char *address =
        ex_edit_add_thing(document, owner, passage->leads_back ? "exits" : "marks", landing, stem, error);
    ex_record_free(record, landing);
    return address ? g_strdup(strrchr(address, '/') + 1) : NULL;
}

static bool lead(ExDocument *document, const ExRoleplayPassage *passage, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExMission *here = ex_campaign_find(campaign, &ex_mission_record, passage->chapter, error);
    const ExRoleplayExit *exit =
        here ? ex_roleplay_tiles_find(ex_roleplay_tiles_get(here)->exits, passage->exit, error) : NULL;
    const ExMission *there = exit ? ex_campaign_find(campaign, &ex_mission_record, passage->to, error) : NULL;
    const ExMap *map = there ? ex_campaign_find(campaign, &ex_map_record, there->map, error) : NULL;

    if (!map)
        return false;
    if (!ex_rect_contains(ex_map_get_area(map), passage->tile))
        return ex_fail(error, EX_ERROR_INVALID, _("that is off the map"));
    if (here == there && ex_rect_contains(exit->area, passage->tile))
        return ex_fail(error, EX_ERROR_INVALID, _("an exit cannot lead to itself"));

    const char *found = ex_roleplay_find_landing(there, passage->tile);
    g_autofree char *arrival =
        found ? g_strdup(found)
              : add_landing(document, passage, ex_roleplay_plan_way_back(exit->area, map, passage->tile),
                            error);
    if (!arrival || !set_destination(document, passage->chapter, passage->exit, passage->to, arrival, error))
        return false;

    there = ex_campaign_find(campaign, &ex_mission_record, passage->to, NULL);

    const ExRoleplayExit *back = ex_roleplay_tiles_find(ex_roleplay_tiles_get(there)->exits, arrival, NULL);
    return !passage->leads_back || !back || back->to ||
           set_destination(document, passage->to, arrival, passage->chapter, passage->exit, error);
}

bool ex_roleplay_edit_lead_exit(ExDocument *document, const ExRoleplayPassage *passage, GError **error)
{
    ex_document_begin(document, _("Lead an Exit"));
    return ex_document_finish(
        document, lead(document, passage, error) &&
                      (!passage->unlists || ex_edit_list_chapter(document, passage->to, false, error)));
}
