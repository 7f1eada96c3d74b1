#include "check/placing.h"

static void check_character(const ExFile *file, const ExWorld *world, const ExPlacement *placement,
                            ExProblems *problems)
{
    const ExTerrain *terrain = world->place->terrain;
    const ExCharacter *character = ex_place_find_character(world->place, placement->id, NULL);
    const ExPoint at = {placement->x, placement->y};

    if (!character || character->activity == EX_CARRIED ||
        (ex_point_equal(ex_character_get_tile(character), at) && !ex_terrain_is_wall(terrain, at)))
        return;
    if (ex_terrain_is_wall(terrain, at))
        ex_file_report(file, problems, EX_SEVERITY_WARNING, placement,
                       _("character %d is placed in a wall of “%s”, so it stands on (%d, %d)"), placement->id,
                       ex_terrain_get_site(terrain, at)->building->id, character->x, character->y);
    else if (ex_terrain_get_tile(terrain, at).elevation <= EX_WATER_ELEVATION &&
             ex_mobility_of(ex_world_get_type(world, character)).element == EX_WADES)
        ex_file_report(file, problems, EX_SEVERITY_WARNING, placement,
                       _("character %d is placed in deep water and cannot swim, so it stands on (%d, %d)"),
                       placement->id, character->x, character->y);
    else
        ex_file_report(file, problems, EX_SEVERITY_WARNING, placement,
                       _("(%d, %d) is blocked, flooded or taken, so character %d stands on (%d, %d)"),
                       placement->x, placement->y, placement->id, character->x, character->y);
}

static void check_sound(const ExFile *file, const ExMap *map, const ExPlacedSound *placed,
                        ExProblems *problems)
{
    g_autoptr(GError) error = NULL;

    if (!ex_placed_sound_check_tile(placed, map, &error))
        ex_file_report(file, problems, EX_SEVERITY_ERROR, placed, _("the sound “%s”: %s"), placed->sound,
                       error->message);
}

void ex_check_placing(const ExFile *file, const ExWorld *world, ExProblems *problems)
{
    const ExMission *mission = file->data;
    const ExTerrain *terrain = world->place->terrain;

    for (guint i = 0; i < mission->sounds->len; i++)
        check_sound(file, terrain ? terrain->map : NULL, g_ptr_array_index(mission->sounds, i), problems);
    for (guint i = 0; terrain && i < mission->characters->len; i++)
        check_character(file, world, g_ptr_array_index(mission->characters, i), problems);
}
