#include "sim/hotspot.h"

#include "base/limits.h"

enum {
    SQUARE_TILES = 16,
    /* No number of bystanders outweighs one who walks or acts. */
    WALKER_WEIGHT = EX_MAX_CHARACTERS,
    FIGHTER_WEIGHT = 100 * WALKER_WEIGHT,
};

typedef struct {
    int64_t weight;
    int64_t x, y; /* each times its weight */
} Tally;

static int64_t weigh(const ExWorld *world, const ExCharacter *character)
{
    if (ex_world_get_conduct(world, character)->stance != EX_STANCE_IDLE)
        return FIGHTER_WEIGHT;
    return character->activity == EX_WALKING || character->activity == EX_ACTING ? WALKER_WEIGHT : 1;
}

static int get_region(const ExMap *map, const ExCharacter *character)
{
    return map->rows.tiles[ex_map_index(map, ex_character_get_tile(character))].region;
}

static const Tally *find_heaviest(const Tally *tallies, int count)
{
    const Tally *heaviest = tallies;

    for (int i = 1; i < count; i++) {
        if (tallies[i].weight > heaviest->weight)
            heaviest = &tallies[i];
    }
    return heaviest;
}

static int find_busiest_region(const ExWorld *world, const ExMap *map)
{
    Tally regions[EX_REGIONS] = {0};

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        regions[get_region(map, character)].weight += weigh(world, character);
    }
    return (int)(find_heaviest(regions, EX_REGIONS) - regions);
}

ExPoint ex_hotspot_find(const ExWorld *world)
{
    const ExMap *map = world->place->terrain->map;
    const int region = find_busiest_region(world, map);
    const int columns = map->width / SQUARE_TILES + 1;
    const int n_squares = columns * (map->height / SQUARE_TILES + 1);
    g_autofree Tally *squares = g_new0(Tally, n_squares);

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        const ExPoint at = ex_map_clamp_to_area(map, ex_character_get_tile(character));
        const int64_t weight = get_region(map, character) == region ? weigh(world, character) : 0;
        Tally *square = &squares[at.y / SQUARE_TILES * columns + at.x / SQUARE_TILES];

        *square = (Tally){square->weight + weight, square->x + at.x * weight, square->y + at.y * weight};
    }

    const Tally *best = find_heaviest(squares, n_squares);
    if (best->weight == 0)
        return (ExPoint){map->width / 2, map->height / 2};
    return (ExPoint){(int)((best->x + best->weight / 2) / best->weight),
                     (int)((best->y + best->weight / 2) / best->weight)};
}
