#include "check/placing.h"

static void check_character(const ExFile *file, const ExWorld *world, const ExPlacement *placement,
                            ExProblems *problems)
{
    const ExCharacter *character = ex_place_find_character(world->place, placement->id, NULL);
    const ExPoint at = {placement->x, placement->y};

    if (!character || character->activity == EX_CARRIED)
        return;
    if (ex_terrain_is_wall(world->place->terrain, at))
        ex_problems_add(problems, EX_SEVERITY_WARNING, file->path, placement->node.line,
                        _("character %d is placed in a wall of “%s”, so it stands on (%d, %d)"),
                        placement->id, ex_terrain_get_site(world->place->terrain, at)->building->id,
                        character->x, character->y);
    else if (!ex_point_equal(ex_character_get_tile(character), at))
        ex_problems_add(problems, EX_SEVERITY_WARNING, file->path, placement->node.line,
                        _("(%d, %d) is blocked, flooded or taken, so character %d stands on (%d, %d)"),
                        placement->x, placement->y, placement->id, character->x, character->y);
}

/* A pile is picked up from its own tile or from the next. */
static bool can_be_reached(const ExTerrain *terrain, const ExPile *pile)
{
    const ExRect near = ex_rect_grow(ex_rect_of_point((ExPoint){pile->x, pile->y}), 1);

    EX_FOREACH_TILE (at, near) {
        if (ex_can_stand(terrain, (ExMobility){0, EX_WADES}, at))
            return true;
    }
    return false;
}

void ex_check_placing(const ExFile *file, const ExWorld *world, ExProblems *problems)
{
    const ExMission *mission = file->data;
    const ExTerrain *terrain = world->place->terrain;

    for (guint i = 0; i < mission->characters->len; i++)
        check_character(file, world, g_ptr_array_index(mission->characters, i), problems);
    for (guint i = 0; i < mission->items->len; i++) {
        const ExPile *pile = g_ptr_array_index(mission->items, i);
        const ExPoint at = {pile->x, pile->y};

        if (!terrain || !ex_rect_contains(ex_map_get_area(terrain->map), at))
            continue;
        if (ex_terrain_is_solid(terrain, at))
            ex_problems_add(problems, EX_SEVERITY_WARNING, file->path, pile->node.line,
                            _("pile %d lies in a wall or something else solid, on (%d, %d)"), pile->id, at.x,
                            at.y);
        else if (!can_be_reached(terrain, pile))
            ex_problems_add(problems, EX_SEVERITY_WARNING, file->path, pile->node.line,
                            _("pile %d lies in deep water, on (%d, %d), where only a swimmer can fetch it"),
                            pile->id, at.x, at.y);
    }
}
