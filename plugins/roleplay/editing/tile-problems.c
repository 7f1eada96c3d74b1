/* The problems of exits and event tiles. */
#include "document/mentions.h"
#include "roleplay/editing/sheet-editing.h"
#include "roleplay/runtime/tiles.h"

static bool is_all_solid(const ExTerrain *terrain, ExRect area)
{
    area = ex_rect_intersect(area, ex_map_get_area(terrain->map));
    EX_FOREACH_TILE (at, area) {
        if (!ex_terrain_is_solid(terrain, at))
            return false;
    }
    return !ex_rect_is_empty(area);
}

static bool check_way(const ExCampaign *campaign, const char *from, const ExRoleplayExit *door,
                      GError **error)
{
    ExRect area;

    if (!door->to)
        return ex_fail(error, EX_ERROR_INVALID, _("it leads nowhere"));

    /* A mission or a map that is missing has been reported. */
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, door->to, NULL);
    const ExMap *map = mission ? ex_campaign_find(campaign, &ex_map_record, mission->map, NULL) : NULL;
    if (!mission || (mission->map && !map))
        return true;
    if (!ex_transfer_check(campaign, door->to, error) ||
        !ex_roleplay_find_arrival(campaign, from, door->to, door->arrival, &area, error))
        return false;

    g_autoptr(ExTerrain) terrain = ex_terrain_new_for_mission(campaign, map, mission);
    return !is_all_solid(terrain, area) ||
           ex_fail(error, EX_ERROR_INVALID, _("it arrives on solid ground, at (%d, %d) in “%s”"), area.x,
                   area.y, door->to);
}

static void check_function(const ExCampaign *campaign, const ExFile *file, const ExRoleplayEventTile *tile,
                           ExProblems *problems)
{
    const char *path = ((const ExMission *)file->data)->handlers;
    g_autofree char *text = tile->function && path ? ex_campaign_read_text(campaign, path, NULL) : NULL;

    if (tile->function && !path)
        ex_file_report(file, problems, EX_SEVERITY_ERROR, tile,
                       _("there is no function “%s”, for the mission names no file as its “handlers”"),
                       tile->function);
    else if (text && !ex_script_has_name(text, tile->function))
        ex_file_report(file, problems, EX_SEVERITY_ERROR, tile, _("%s has no global function “%s”%s"), path,
                       tile->function, "");
}

static bool is_chapter(const ExCampaign *campaign, const ExFile *file)
{
    return g_ptr_array_find_with_equal_func(campaign->manifest->chapters, file->id, g_str_equal, NULL);
}

static void check_file(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    if (file->record != &ex_mission_record)
        return;

    const ExMission *mission = file->data;
    const ExRoleplayTiles *tiles = ex_roleplay_tiles_get(mission);
    for (guint i = 0; i < tiles->exits->len; i++) {
        const ExRoleplayExit *door = g_ptr_array_index(tiles->exits, i);
        g_autoptr(GError) error = NULL;

        if (!check_way(campaign, file->id, door, &error))
            ex_file_report(file, problems, EX_SEVERITY_ERROR, door, _("the exit “%s”: %s"), door->id,
                           error->message);
    }
    for (guint i = 0; i < tiles->event_tiles->len; i++)
        check_function(campaign, file, g_ptr_array_index(tiles->event_tiles, i), problems);
    if (mission->objectives->len > 0 && !is_chapter(campaign, file) && ex_links_lead_to(campaign, file->id))
        ex_file_report(
            file, problems, EX_SEVERITY_WARNING, g_ptr_array_index(mission->objectives, 0), "%s",
            _("this mission is only reached by an exit, so the chapter’s objectives count here, and "
              "not its own"));
}

/* A patch may clear the way later. */
static void check_ground(const ExFile *file, const ExTerrain *terrain, const GPtrArray *tiles,
                         ExProblems *problems)
{
    for (guint i = 0; terrain->stamps.patches->len == 0 && i < tiles->len; i++) {
        const ExRoleplaySolid *tile = g_ptr_array_index(tiles, i);

        if (is_all_solid(terrain, tile->area))
            ex_file_report(file, problems, EX_SEVERITY_WARNING, tile,
                           _("“%s” is on solid ground, so nobody can step on it"), tile->id);
    }
}

static void check_start(const ExFile *file, const ExWorld *world, ExProblems *problems)
{
    const ExRoleplayTiles *tiles = ex_roleplay_tiles_get(file->data);
    const GPtrArray *some = tiles->exits->len > 0 ? tiles->exits : tiles->event_tiles;

    if (!world->place->terrain)
        return;
    check_ground(file, world->place->terrain, tiles->exits, problems);
    check_ground(file, world->place->terrain, tiles->event_tiles, problems);
    if (some->len > 0 && world->place->roles->len == 0 && is_chapter(world->campaign, file))
        ex_file_report(
            file, problems, EX_SEVERITY_WARNING, g_ptr_array_index(some, 0), "%s",
            _("only the party’s leader sets off exits and event tiles, but nobody here plays a member "
              "of the cast"));
}

const ExCheckExtension ex_roleplay_tile_checks = {check_file, check_start};
