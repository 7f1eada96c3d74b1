#include "check/buildings.h"

#include "content/terrain.h"

typedef struct {
    const ExTerrain *terrain;
    const ExFile *file;
    ExProblems *problems;
} Checker;

static bool is_built_on(const ExSite *site, ExPoint at)
{
    return ex_building_get_sign(site->building, site->type, at)->part != EX_PART_OUTSIDE;
}

static bool find_overlap(const ExSite *first, const ExSite *second, ExPoint *found)
{
    const ExRect shared = ex_rect_intersect(first->area, second->area);

    EX_FOREACH_TILE (at, shared) {
        *found = at;
        if (is_built_on(first, at) && is_built_on(second, at))
            return true;
    }
    return false;
}

/* Two patches may be meant to take turns, unless both are on at the start. */
static bool stand_together(const ExSite *earlier, const ExSite *later)
{
    return earlier->patch == EX_NO_PATCH || earlier->patch == later->patch ||
           (earlier->stands && later->stands);
}

static void check_site(const Checker *checker, guint index, const ExBuilding *building)
{
    const ExStamps *stamps = &checker->terrain->stamps;
    const ExSite *site = ex_stamps_get_site(stamps, index);
    const char *id = site->building->id;
    g_autoptr(GError) error = NULL;
    bool overlaps = false;

    if (site->type && !ex_building_check(site->building, site->type, checker->terrain->map, &error))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_ERROR, building, _("building “%s”: %s"),
                       id, error->message);
    for (guint i = 0; i < index; i++) {
        const ExSite *other = ex_stamps_get_site(stamps, i);
        ExPoint at;

        if (other->patch != site->patch && g_str_equal(other->building->id, id))
            ex_file_report(checker->file, checker->problems, EX_SEVERITY_ERROR, building,
                           _("the id “%s” is used twice"), id);
        if (overlaps || !stand_together(other, site) || !find_overlap(other, site, &at))
            continue;
        overlaps = true;
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, building,
                       _("building “%s” overlaps “%s” at (%d, %d)"), id, other->building->id, at.x, at.y);
    }
}

/* @buildings are the sites from @first on. */
static void check_sites(const Checker *checker, const GPtrArray *buildings, guint first)
{
    for (guint i = 0; i < buildings->len; i++)
        check_site(checker, first + i, g_ptr_array_index(buildings, i));
}

void ex_check_buildings(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    const ExMap *map = file->data;
    g_autoptr(ExTerrain) terrain = ex_terrain_new(campaign, map);

    check_sites(&(Checker){terrain, file, problems}, map->buildings, 0);
}

static void check_tiles(const Checker *checker, const ExPatch *patch)
{
    const ExMap *map = checker->terrain->map;

    for (guint i = 0; i < patch->tiles->len; i++) {
        const ExPatchTiles *tiles = g_ptr_array_index(patch->tiles, i);
        const ExPoint last = {tiles->x + tiles->width - 1, tiles->y + tiles->height - 1};
        g_autoptr(GError) error = NULL;

        if (!ex_map_check_point(map, ex_map_get_extent(map), last, &error))
            ex_file_report(checker->file, checker->problems, EX_SEVERITY_ERROR, tiles, _("patch “%s”: %s"),
                           patch->id, error->message);
    }
}

void ex_check_patches(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    const ExMission *mission = file->data;
    const ExMap *map = ex_campaign_find(campaign, &ex_map_record, mission->map, NULL);

    if (!map)
        return;

    g_autoptr(ExTerrain) terrain = ex_terrain_new_for_mission(campaign, map, mission);
    const Checker checker = {terrain, file, problems};
    guint first_site = map->buildings->len;
    for (guint i = 0; i < mission->patches->len; i++) {
        const ExPatch *patch = g_ptr_array_index(mission->patches, i);

        check_tiles(&checker, patch);
        check_sites(&checker, patch->buildings, first_site);
        first_site += patch->buildings->len;
    }
    if (terrain->is_overfull)
        ex_file_report(file, problems, EX_SEVERITY_ERROR, mission, "%s",
                       _("the map, its buildings and the patches use too many ground types or features "
                         "together, so some are left out"));
}
