#include "check/reach.h"

#include "check/ways.h"
#include "sim/flying.h"

enum {
    /* Any less room is a ledge or an islet, unless it is a fair share of the map. */
    ROOM_ENOUGH = 64,
    FAIR_SHARE = 8
};

/* A part of the map that is connected for some who start in it. */
typedef struct {
    uint64_t island;
    ExMobility mobility;
    ExPoint at;
    bool is_cramped;
} Home;

/* Those of one placement who walk. */
typedef struct {
    GPtrArray *homes; /* where those who have room are */
    int n_free;
    int n_stranded;
    const Home *prison;  /* of the first of those, and... */
    ExPoint stranded_at; /* ...its tile */
    bool is_commanded;
} Party;

typedef struct {
    const ExFile *file;
    const ExWorld *world;
    ExProblems *problems;
    ExWays *ways;
    GHashTable *homes;   /* by their islands */
    GHashTable *parties; /* by the ids of their placements */
    bool has_flier;      /* whom the player commands */
} Checker;

static void party_free(gpointer data)
{
    g_ptr_array_unref(((Party *)data)->homes);
    g_free(data);
}

static const Home *find_home(const Checker *checker, ExMobility mobility, ExPoint at)
{
    const ExMap *map = checker->world->place->terrain->map;
    const uint64_t island = ex_ways_get_island(checker->ways, mobility, at);
    Home *home = g_hash_table_lookup(checker->homes, &island);

    if (home)
        return home;

    const int enough = MIN(ROOM_ENOUGH, map->width * map->height / FAIR_SHARE);
    home = g_new(Home, 1);
    *home = (Home){island, mobility, at, ex_ways_measure(checker->ways, mobility, at, enough) < enough};
    g_hash_table_insert(checker->homes, &home->island, home);
    return home;
}

static void survey(Checker *checker, const ExCharacter *character)
{
    const ExTerrain *terrain = checker->world->place->terrain;
    const ExCharacterType *type = ex_world_get_type(checker->world, character);
    const ExPoint at = ex_map_clamp_to_area(terrain->map, ex_character_get_tile(character));
    const bool is_commanded = ex_world_is_commandable(checker->world, character);
    gpointer id = GINT_TO_POINTER(ex_character_get_placement(character));

    checker->has_flier |= is_commanded && ex_flying_is_able(type);
    if (!ex_character_holds_tile(character) || ex_flying_is_able(type) || type->speed == 0 ||
        type->nature == EX_NATURE_OBJECT)
        return;
    if (!g_hash_table_contains(checker->parties, id))
        g_hash_table_insert(checker->parties, id, g_memdup2(&(Party){g_ptr_array_new()}, sizeof(Party)));

    Party *party = g_hash_table_lookup(checker->parties, id);
    const Home *home = find_home(checker, ex_mobility_of(type), at);
    /* A closed region has a note of its own. */
    if (home->is_cramped && terrain->access[ex_terrain_get_tile(terrain, at).region] != EX_ACCESS_CLOSED) {
        if (party->n_stranded++ == 0) {
            party->prison = home;
            party->stranded_at = at;
        }
        party->is_commanded |= is_commanded;
        return;
    }
    party->n_free++;
    if (!g_ptr_array_find(party->homes, home, NULL))
        g_ptr_array_add(party->homes, (gpointer)home);
}

/* A lookout on a crag, or a flock in a pen, may well be meant. */
static void report_stranded(const Checker *checker, const ExPlacement *placement, const Party *party)
{
    const ExPoint at = party->stranded_at;
    const ExSeverity severity =
        party->n_free > 0 || party->is_commanded ? EX_SEVERITY_WARNING : EX_SEVERITY_NOTE;
    g_autofree char *cause =
        ex_placement_is_crowd(placement)
            ? g_strdup_printf(
                  ngettext("%d of crowd %d is on a ledge or an islet with no way off, at (%d, %d)",
                           "%d of crowd %d are on a ledge or an islet with no way off, as at (%d, %d)",
                           party->n_stranded),
                  party->n_stranded, placement->id, at.x, at.y)
            : g_strdup_printf(_("character %d is on a ledge or an islet with no way off, at (%d, %d)"),
                              placement->id, at.x, at.y);

    ex_file_report(checker->file, checker->problems, severity, placement, "%s", cause)->tiles =
        ex_rect_of_point(at);
}

/* A point is reported once, for the first who cannot get there. @settled has those points. */
static void check_routine(const Checker *checker, const ExPlacement *placement, const Home *home,
                          GHashTable *settled)
{
    const ExRoutine *routine =
        ex_routine_find(((const ExMission *)checker->file->data)->routines, placement->routine, NULL);
    const ExRect area = ex_map_get_area(checker->world->place->terrain->map);

    for (guint i = 0; routine && i < routine->points->len; i++) {
        ExRoutinePoint *point = ex_routine_get_point(routine, i);
        const ExPoint to = {point->x, point->y};
        g_autoptr(GError) error = NULL;

        if (!ex_routine_point_has_tile(point) || !ex_rect_contains(area, to) ||
            ex_ways_connect(checker->ways, home->mobility, home->at, to) || !g_hash_table_add(settled, point))
            continue;
        g_set_error(&error, EX_ERROR, EX_ERROR_INVALID,
                    ex_placement_is_crowd(placement) ? _("not all of crowd %d can get to (%d, %d)")
                                                     : _("character %d cannot get to (%d, %d)"),
                    placement->id, to.x, to.y);
        ex_routine_prefix_error(routine, i, &error);
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, point, "%s", error->message);
    }
}

/* A pile is picked up from its own tile or from the next. */
static bool can_fetch(const Checker *checker, const Home *home, ExPoint pile)
{
    const ExRect near = ex_rect_grow(ex_rect_of_point(pile), 1);

    EX_FOREACH_TILE (at, near) {
        if (ex_ways_connect(checker->ways, home->mobility, home->at, at))
            return true;
    }
    return false;
}

static bool has_a_shore(const ExTerrain *terrain, ExPoint pile)
{
    const ExRect near = ex_rect_grow(ex_rect_of_point(pile), 1);

    EX_FOREACH_TILE (at, near) {
        if (ex_can_stand(terrain, (ExMobility){0, EX_WADES}, at))
            return true;
    }
    return false;
}

/* With nobody placed, a script must bring them, and nothing is known of where. */
static bool is_out_of_reach(const Checker *checker, ExPoint pile)
{
    GHashTableIter iter;
    gpointer home = NULL;

    g_hash_table_iter_init(&iter, checker->homes);
    while (g_hash_table_iter_next(&iter, NULL, &home)) {
        if (can_fetch(checker, home, pile))
            return false;
    }
    return g_hash_table_size(checker->homes) > 0 && !checker->has_flier;
}

static void check_pile(const Checker *checker, const ExPile *pile)
{
    const ExTerrain *terrain = checker->world->place->terrain;
    const ExPoint at = {pile->x, pile->y};

    if (!ex_rect_contains(ex_map_get_area(terrain->map), at) ||
        !ex_world_includes(checker->world, pile->only_on))
        return;
    if (ex_terrain_is_solid(terrain, at))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, pile,
                       _("pile %d lies in a wall or something else solid, on (%d, %d)"), pile->id, at.x,
                       at.y);
    else if (!has_a_shore(terrain, at))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, pile,
                       _("pile %d lies in deep water, on (%d, %d), where only a swimmer can fetch it"),
                       pile->id, at.x, at.y);
    else if (is_out_of_reach(checker, at))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, pile,
                       _("nobody can get to pile %d, on (%d, %d)"), pile->id, at.x, at.y);
}

static void check_placement(const Checker *checker, const ExPlacement *placement, GHashTable *settled)
{
    const Party *party = g_hash_table_lookup(checker->parties, GINT_TO_POINTER(placement->id));

    if (!party)
        return;
    if (party->n_stranded > 0)
        report_stranded(checker, placement, party);
    for (guint i = 0; placement->routine && i < party->homes->len; i++)
        check_routine(checker, placement, g_ptr_array_index(party->homes, i), settled);
    if (placement->routine && party->n_free == 0)
        check_routine(checker, placement, party->prison, settled);
}

void ex_check_reach(const ExFile *mission_file, const ExWorld *world, ExProblems *problems)
{
    const ExMission *mission = mission_file->data;

    if (!world->place->terrain)
        return;

    g_autoptr(ExWays) ways = ex_ways_new(world, mission);
    g_autoptr(GHashTable) homes = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    g_autoptr(GHashTable) parties = g_hash_table_new_full(NULL, NULL, NULL, party_free);
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    Checker checker = {mission_file, world, problems, ways, homes, parties};

    for (guint slot = 0; slot < world->place->characters->len; slot++)
        survey(&checker, ex_place_get_character(world->place, slot));
    for (guint i = 0; i < mission->characters->len; i++)
        check_placement(&checker, g_ptr_array_index(mission->characters, i), settled);
    for (guint i = 0; i < mission->items->len; i++)
        check_pile(&checker, g_ptr_array_index(mission->items, i));
}
