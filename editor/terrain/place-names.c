#include "terrain/place-names.h"

#include "terrain/seas.h"

enum {
    LOWEST_HEIGHTS = 15,
    LEAST_SHORE_PERCENT = 12,  /* under water */
    LEAST_VALLEY_PERCENT = 25, /* rock, wall or cliff */
    LEAST_SEA_PERCENT = 67,
    THIRDS = 3,
};

/* Some tiles, and sums over them. */
typedef struct {
    int64_t tiles, x, y, elevation;
} Extent;

typedef struct {
    int64_t tiles, wet, obstacles;
    int64_t coast; /* sides that face the deep water of another region */
    Extent standing, deep;
} Tally;

static bool is_sea(const Tally *tally)
{
    return tally->deep.tiles * 100 >= tally->tiles * LEAST_SEA_PERCENT;
}

/* Much of it is wet, or its coast is at least half as long as it is wide. */
static bool is_shore(const Tally *tally)
{
    return tally->wet * 100 >= tally->tiles * LEAST_SHORE_PERCENT ||
           4 * tally->coast * tally->coast >= tally->tiles;
}

static const char *choose_landform(const Tally *tally)
{
    const int64_t elevation = tally->standing.elevation / MAX(tally->standing.tiles, 1);

    if (is_sea(tally) || elevation <= EX_WATER_ELEVATION)
        return "Waters";
    if (elevation >= LOWEST_HEIGHTS)
        return "Heights";
    if (is_shore(tally))
        return "Shore";
    return tally->obstacles * 100 >= tally->tiles * LEAST_VALLEY_PERCENT ? "Valley" : "Plain";
}

/* Scripts call regions by these names, so they are not translated. */
static char *make_name(const ExMap *map, const Tally *tally)
{
    static const char *const formats[THIRDS][THIRDS] = {
        {"North-west %s", "North %s", "North-east %s"},
        {"West %s", "Middle %s", "East %s"},
        {"South-west %s", "South %s", "South-east %s"},
    };
    const Extent *extent = is_sea(tally) ? &tally->deep : &tally->standing;

    if (extent->tiles == 0)
        return g_strdup(choose_landform(tally));

    const int64_t row = extent->y * THIRDS / extent->tiles / map->height;
    const int64_t column = extent->x * THIRDS / extent->tiles / map->width;
    return g_strdup_printf(formats[row][column], choose_landform(tally));
}

static void extend(Extent *extent, ExPoint at, int elevation)
{
    *extent = (Extent){extent->tiles + 1, extent->x + at.x, extent->y + at.y, extent->elevation + elevation};
}

static int measure_coast(const ExMap *map, const ExFloorPlan *plan, uint32_t tile)
{
    int sides = 0;

    for (int side = 0; side < EX_SIDES; side++) {
        const uint32_t next = tile + plan->strides[side];

        sides +=
            map->rows.tiles[next].region != map->rows.tiles[tile].region && ex_is_too_deep(map, plan, next);
    }
    return sides;
}

static void count_tiles(const ExMap *map, const ExFloorPlan *plan, Tally *tallies)
{
    const ExRect area = ex_map_get_area(map);

    EX_FOREACH_TILE (at, area) {
        const uint32_t index = (uint32_t)ex_map_index(map, at);
        const ExTile tile = map->rows.tiles[index];
        const uint8_t flags = plan->flags[index];
        Tally *tally = &tallies[tile.region];

        tally->tiles++;
        tally->wet += tile.elevation < 0;
        tally->obstacles += tile.elevation >= 0 && (flags & EX_FLOOR_OBSTACLE);
        tally->coast += measure_coast(map, plan, index);
        if (flags & EX_FLOOR_STANDS)
            extend(&tally->standing, at, tile.elevation);
        else if (ex_is_too_deep(map, plan, index))
            extend(&tally->deep, at, tile.elevation);
    }
}

void ex_list_named_regions(ExMap *map, const ExFloorPlan *plan)
{
    g_autofree Tally *tallies = g_new0(Tally, EX_REGIONS);
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    count_tiles(map, plan, tallies);
    for (int id = 0; id < EX_REGIONS; id++) {
        if (tallies[id].tiles == 0)
            continue;

        ExRegion *region = ex_record_new(&ex_region_record);
        char *name = make_name(map, &tallies[id]);
        const guint use = GPOINTER_TO_UINT(g_hash_table_lookup(uses, name)) + 1;

        region->id = id;
        region->name = use == 1 ? g_strdup(name) : g_strdup_printf("%s %u", name, use);
        g_hash_table_insert(uses, name, GUINT_TO_POINTER(use));
        g_ptr_array_add(map->regions, region);
    }
}
