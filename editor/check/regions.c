#include "check/regions.h"

#include "base/grid.h"
#include "document/regions.h"
#include "nav/trip.h"
#include "terrain/survey.h"

#define CIRCLE N_("other overrides lead back here, in a circle")

typedef struct {
    const ExCharacterType *type;
    ExSurvey *survey; /* made when it is first needed */
} Walker;

typedef struct {
    const ExTerrain *terrain;
    const ExFile *file;
    ExProblems *problems;
    GArray *walkers; /* one for each mobility among those who may walk on the map */
    ExNavigator *navigator;
    bool has_tiles[EX_REGIONS];
} Checker;

static void walker_clear(gpointer data)
{
    g_clear_pointer(&((Walker *)data)->survey, ex_survey_free);
}

static void add_walker(const Checker *checker, const ExCharacterType *type)
{
    for (guint i = 0; i < checker->walkers->len; i++) {
        if (ex_mobility_equal(ex_mobility_of(g_array_index(checker->walkers, Walker, i).type),
                              ex_mobility_of(type)))
            return;
    }
    g_array_append_vals(checker->walkers, &(Walker){type}, 1);
}

static void add_if_character_type(const ExTextUse *use, gpointer data)
{
    const Checker *checker = data;
    const ExCharacterType *type =
        use->field->to == &ex_character_type_record
            ? ex_campaign_find(checker->terrain->campaign, &ex_character_type_record, use->text, NULL)
            : NULL;

    if (type)
        add_walker(checker, type);
}

/* Whoever a mission places on the map. */
static void add_placed_walkers(Checker *checker, const char *map)
{
    const GPtrArray *files = checker->terrain->campaign->files;

    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);
        const ExMission *mission = file->record == &ex_mission_record ? file->data : NULL;

        if (mission && g_strcmp0(mission->map, map) == 0)
            ex_record_foreach_text(&ex_mission_record, mission, add_if_character_type, checker);
    }
}

static int region_at(const Checker *checker, ExPoint at)
{
    return ex_terrain_get_tile(checker->terrain, at).region;
}

/* Spreads from @start, which is seldom far from the region. That costs less than the whole map's islands. */
static bool leads_to(const Checker *checker, ExMobility mobility, ExPoint start, int region)
{
    g_autoptr(ExGrid) seen = ex_grid_new(ex_map_get_area(checker->terrain->map));
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(ExPoint));

    g_array_append_val(queue, start);
    for (guint i = 0; i < queue->len; i++) {
        const ExPoint at = g_array_index(queue, ExPoint, i);

        if (region_at(checker, at) == region)
            return true;
        for (int way = 0; way < EX_WAYS; way += 2) {
            const ExPoint next = ex_point_step(at, way);

            if (ex_grid_get(seen, next) || !ex_can_cross(checker->terrain, mobility, at, next) ||
                ex_is_fenced(checker->terrain, region_at(checker, at), region_at(checker, next)))
                continue;
            ex_grid_set(seen, next, 1);
            g_array_append_val(queue, next);
        }
    }
    return false;
}

/* Whether each override's tile lies in the region of the next, until the last one's lies in @from. */
static bool leads_in_a_circle(const Checker *checker, int from, int to)
{
    int region = from;

    for (int steps = 0; steps < EX_REGIONS; steps++) {
        const ExOverride *override = ex_map_find_override(checker->terrain->map, region, to);

        if (!override || !ex_rect_contains(ex_map_get_area(checker->terrain->map), override->via))
            return false;
        region = region_at(checker, override->via);
        if (region == from)
            return steps > 0;
    }
    return false;
}

/* The route of a trip between the regions' middles, as its overrides steer it, or NULL. */
static GArray *rehearse(Checker *checker, Walker *walker, int from, int to)
{
    ExPoint start;
    ExPoint end;

    if (!walker->survey)
        walker->survey = ex_survey_new(checker->terrain, ex_mobility_of(walker->type));
    if (!ex_survey_find_middle(walker->survey, from, &start) ||
        !ex_survey_find_middle(walker->survey, to, &end))
        return NULL;
    if (!checker->navigator)
        checker->navigator = ex_navigator_new(checker->terrain);

    g_autoptr(ExTrip) trip = ex_trip_plan(checker->navigator, walker->type, start, end);
    return g_steal_pointer(&trip->route);
}

static char *describe_turn(const Checker *checker, int from, int unsteered)
{
    g_autofree char *from_name = ex_map_name_region(checker->terrain->map, from);
    g_autofree char *name = ex_map_name_region(checker->terrain->map, unsteered);

    return g_strdup_printf(_("the trip turns back through “%s”; “%s” needs an override too"), from_name,
                           name);
}

/* An override lets go at the region's border, and the quickest route from there may lead straight back. */
static char *find_turn(Checker *checker, Walker *walker, int from, int to)
{
    g_autoptr(GArray) route = rehearse(checker, walker, from, to);
    int unsteered = from; /* the first region after it that has no override for the trip */
    bool has_left = false;

    for (guint i = 0; route && i < route->len; i++) {
        const int region = region_at(checker, g_array_index(route, ExPoint, i));

        if (region == to)
            break;
        if (region == from && has_left)
            return unsteered == from ? g_strdup(_(CIRCLE)) : describe_turn(checker, from, unsteered);
        has_left = region != from;
        if (unsteered == from && !ex_map_find_override(checker->terrain->map, region, to))
            unsteered = region;
    }
    return NULL;
}

/* Why an override on the map does not do what it says, or NULL. */
static char *find_flaw(Checker *checker, int from, const ExOverride *override)
{
    bool can_stand = false;

    if (override->to == from)
        return g_strdup(_("it is for trips within one region, and so does nothing"));
    if (!checker->has_tiles[override->to])
        return g_strdup(_("its destination has no tiles"));
    if (checker->terrain->access[from] == EX_ACCESS_CLOSED ||
        checker->terrain->access[override->to] == EX_ACCESS_CLOSED)
        return g_strdup(_("nobody makes that trip, because one of the two regions is closed"));
    for (guint i = 0; i < checker->walkers->len; i++) {
        Walker *walker = &g_array_index(checker->walkers, Walker, i);

        if (!ex_can_stand(checker->terrain, ex_mobility_of(walker->type), override->via))
            continue;
        can_stand = true;
        if (!leads_to(checker, ex_mobility_of(walker->type), override->via, from))
            continue;
        if (leads_in_a_circle(checker, from, override->to))
            return g_strdup(_(CIRCLE));
        return region_at(checker, override->via) == from ? NULL
                                                         : find_turn(checker, walker, from, override->to);
    }
    return g_strdup(can_stand ? _("nobody can get to that tile") : _("nobody can stand on that tile"));
}

static void check_override(Checker *checker, int from, const ExOverride *override)
{
    const ExMap *map = checker->terrain->map;
    const bool is_on_map = ex_rect_contains(ex_map_get_area(map), override->via);
    g_autofree char *flaw =
        is_on_map ? find_flaw(checker, from, override) : g_strdup(_("that tile is off the map"));
    g_autofree char *from_name = ex_map_name_region(map, from);
    g_autofree char *to_name = ex_map_name_region(map, override->to);

    if (flaw)
        ex_file_report(checker->file, checker->problems, is_on_map ? EX_SEVERITY_WARNING : EX_SEVERITY_ERROR,
                       override, _("the override from “%s” to “%s” by (%d, %d): %s"), from_name, to_name,
                       override->via.x, override->via.y, flaw);
}

static void check_region(Checker *checker, const ExRegion *region)
{
    if (!checker->has_tiles[region->id]) {
        g_autofree char *name = ex_map_name_region(checker->terrain->map, region->id);

        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, region,
                       _("“%s” is listed as a region, but has no tiles"), name);
        return;
    }
    for (guint i = 0; i < region->overrides->len; i++)
        check_override(checker, region->id, g_ptr_array_index(region->overrides, i));
}

void ex_check_regions(const ExCampaign *campaign, const ExFile *map_file, ExProblems *problems)
{
    const ExMap *map = map_file->data;

    if (map->regions->len == 0)
        return;

    const ExRect area = ex_map_get_area(map);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(campaign, map);
    const ExCharacterType on_foot = {.speed = 1, .mobility = campaign->manifest->rules.cliff_step};
    g_autoptr(GArray) walkers = g_array_new(FALSE, FALSE, sizeof(Walker));
    Checker checker = {terrain, map_file, problems, walkers};

    g_array_set_clear_func(walkers, walker_clear);
    add_walker(&checker, &on_foot);
    add_placed_walkers(&checker, map_file->id);
    EX_FOREACH_TILE (at, area)
        checker.has_tiles[region_at(&checker, at)] = true;
    for (guint i = 0; i < map->regions->len; i++)
        check_region(&checker, g_ptr_array_index(map->regions, i));
    g_clear_pointer(&checker.navigator, ex_navigator_free);
}

void ex_check_confinement(const ExFile *mission_file, const ExWorld *world, ExProblems *problems)
{
    const ExPlace *place = world->place;
    bool is_reported[EX_REGIONS] = {false};

    for (guint slot = 0; place->terrain && slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);
        const int region = ex_terrain_get_tile(place->terrain, ex_character_get_tile(character)).region;

        if (place->terrain->access[region] != EX_ACCESS_CLOSED || is_reported[region])
            continue;

        const ExPlacement *placement =
            ex_mission_find_placement(mission_file->data, ex_character_get_placement(character));
        g_autofree char *name = ex_map_name_region(place->terrain->map, region);
        is_reported[region] = true;
        ex_file_report(mission_file, problems, EX_SEVERITY_NOTE, placement,
                       _("character %d starts in “%s”, which is closed, so nobody there can leave"),
                       placement->id, name);
    }
}
