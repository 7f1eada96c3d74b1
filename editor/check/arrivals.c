#include "check/arrivals.h"

#include "content/cutscene.h"
#include "document/objective-facts.h"
#include "sim/flying.h"

typedef struct {
    uint64_t island;
    bool has_way;
} Answer;

typedef struct {
    const ExWorld *world;
    const ExOperand *who;
    ExWays *ways;
    ExRect area;      /* to be reached, or round the... */
    int region;       /* or EX_UNSET */
    GArray *works;    /* the ExRect whose ground steps change, with the tiles round them */
    GArray *landings; /* the ExPoint on which cutscenes put someone */
    GHashTable *answers;
    int64_t n_able;
    int64_t n_walkers; /* of those */
    int64_t n_cut_off;
    ExPoint cut_off_at;
} Survey;

static bool is_destination(const Survey *survey, ExPoint at)
{
    return ex_rect_contains(survey->area, at) &&
           (survey->region == EX_UNSET ||
            ex_terrain_get_tile(survey->world->place->terrain, at).region == survey->region);
}

static bool leads_there(const Survey *survey, ExMobility mobility, ExPoint from)
{
    EX_FOREACH_TILE (at, survey->area) {
        if (is_destination(survey, at) && ex_ways_connect(survey->ways, mobility, from, at))
            return true;
    }
    return false;
}

/* Changed ground may join anything that touches it. */
static bool touches_works(const Survey *survey, ExMobility mobility, ExPoint from)
{
    for (guint i = 0; i < survey->works->len; i++) {
        const ExRect work = g_array_index(survey->works, ExRect, i);

        EX_FOREACH_TILE (at, work) {
            if (ex_ways_connect(survey->ways, mobility, from, at))
                return true;
        }
    }
    return false;
}

static bool find_way(const Survey *survey, ExMobility mobility, ExPoint from)
{
    for (guint i = 0; i < survey->landings->len; i++) {
        if (leads_there(survey, mobility, g_array_index(survey->landings, ExPoint, i)))
            return true;
    }
    return leads_there(survey, mobility, from) || touches_works(survey, mobility, from);
}

static bool has_way(const Survey *survey, ExMobility mobility, ExPoint from)
{
    const uint64_t island = ex_ways_get_island(survey->ways, mobility, from);
    Answer *answer = g_hash_table_lookup(survey->answers, &island);

    if (!answer) {
        answer = g_memdup2(&(Answer){island, find_way(survey, mobility, from)}, sizeof *answer);
        g_hash_table_insert(survey->answers, &answer->island, answer);
    }
    return answer->has_way;
}

/* Whatever does not walk by itself may be carried anywhere. */
static void try_way(const ExCharacter *character, gpointer data)
{
    Survey *survey = data;
    const ExCharacterType *type = ex_world_get_type(survey->world, character);
    const ExPoint at =
        ex_map_clamp_to_area(survey->world->place->terrain->map, ex_character_get_tile(character));
    const bool walks = ex_character_holds_tile(character) && !ex_flying_is_able(type) && type->speed > 0;

    if (!ex_aim_waits_for(survey->who, type))
        return;
    if (!walks || has_way(survey, ex_mobility_of(type), at)) {
        survey->n_able++;
        survey->n_walkers += walks;
    } else if (survey->n_cut_off++ == 0) {
        survey->cut_off_at = at;
    }
}

static bool has_ferry(const ExWorld *world)
{
    for (guint i = 0; i < world->resolved_types->len; i++) {
        const ExCharacterType *type = g_ptr_array_index(world->resolved_types, i);

        if (type->nature == EX_NATURE_VEHICLE &&
            (type->needs_water || type->floats || ex_flying_is_able(type)))
            return true;
    }
    return false;
}

/* Returns false if the ground may change anywhere. */
static bool list_works(const Survey *survey, const ExPowers *powers)
{
    const ExRect map = ex_map_get_area(survey->world->place->terrain->map);

    for (guint i = 0; i < powers->deeds->len; i++) {
        const ExDeed *deed = &g_array_index(powers->deeds, ExDeed, i);
        const ExRect area = ex_operand_get_area(ex_world_get_mission(survey->world),
                                                ex_operands_find(deed->block->with, "area"));

        if (!ex_deed_calls(deed, "change_ground change_access"))
            continue;
        if (ex_rect_is_empty(area))
            return false;

        const ExRect work = ex_rect_grow(ex_rect_intersect(area, map), 1);
        g_array_append_val(survey->works, work);
    }
    return !ex_powers_script_calls(powers, "change_ground");
}

static void list_landings(GArray *landings, const ExCutscene *cutscene)
{
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            const ExSceneClip *clip = ex_scene_get_clip(scene, n);

            if (clip->kind == EX_CLIP_PLACE)
                g_array_append_vals(landings, &(ExPoint){clip->x, clip->y}, 1);
        }
    }
}

/* At the edge of the map there is no end of room, for they can leave. */
static int64_t measure_room(const Survey *survey)
{
    const ExRect inland = ex_rect_grow(ex_map_get_area(survey->world->place->terrain->map), -1);
    int64_t room = 0;

    EX_FOREACH_TILE (at, survey->area) {
        if (is_destination(survey, at) && !ex_rect_contains(inland, at))
            return INT64_MAX;
        room += is_destination(survey, at) && !ex_terrain_is_solid(survey->world->place->terrain, at);
    }
    return room;
}

static char *describe_obstacle(const Survey *survey, int64_t count, ExRect *tiles)
{
    const int64_t wanted = count == EX_UNSET ? survey->n_able + survey->n_cut_off : count;
    const int64_t room = measure_room(survey);

    if (survey->n_cut_off > 0 && survey->n_able == 0)
        return g_strdup(_("there is no way to its place for those who must reach it"));
    if (survey->n_cut_off > 0 && survey->n_able < wanted) {
        *tiles = ex_rect_of_point(survey->cut_off_at);
        return g_strdup_printf(
            ngettext("%d of those who must reach its place has no way there, at (%d, %d)",
                     "%d of those who must reach its place have no way there, as at (%d, %d)",
                     (gulong)survey->n_cut_off),
            (int)survey->n_cut_off, tiles->x, tiles->y);
    }
    if (room < wanted - (survey->n_able - survey->n_walkers))
        return g_strdup_printf(_("its place has room for %lld, but %lld must be there together"),
                               (long long)room, (long long)wanted);
    return NULL;
}

char *ex_arrivals_find_obstacle(const ExWorld *world, ExWays *ways, const ExPowers *powers,
                                const ExObjective *objective, ExRect *tiles)
{
    const ExMission *mission = ex_world_get_mission(world);
    const ExRect map = ex_map_get_area(world->place->terrain->map);
    const int64_t region = ex_objective_get_number(objective, "region", EX_UNSET);
    const ExOperand *count = ex_aim_find_operand(objective, "count");
    const ExRect area = ex_operand_get_area(mission, ex_aim_find_operand(objective, "area"));
    const bool is_region = region >= 0 && region < EX_REGIONS;

    if ((!is_region && ex_rect_is_empty(area)) || (count && !count->value))
        return NULL;

    g_autoptr(GArray) works = g_array_new(FALSE, FALSE, sizeof(ExRect));
    g_autoptr(GArray) landings = g_array_new(FALSE, FALSE, sizeof(ExPoint));
    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    Survey survey = {world,
                     ex_aim_find_operand(objective, "who"),
                     ways,
                     is_region ? map : ex_rect_intersect(area, map),
                     is_region ? (int)region : EX_UNSET,
                     works,
                     landings,
                     answers};

    for (guint i = 0; i < mission->cutscenes->len; i++)
        list_landings(landings, g_ptr_array_index(mission->cutscenes, i));
    if (!list_works(&survey, powers) || !ex_objective_foreach_character(world, objective, try_way, &survey))
        return NULL;
    if (has_ferry(world)) {
        survey.n_able += survey.n_cut_off;
        survey.n_walkers += survey.n_cut_off;
        survey.n_cut_off = 0;
    }
    *tiles = is_region ? (ExRect){0} : survey.area;
    return describe_obstacle(&survey, ex_objective_get_number(objective, "count", EX_UNSET), tiles);
}
