#include "terrain/place-names.h"

enum {
    LOWEST_HEIGHTS = 15,
    LEAST_SHORE_PERCENT = 12,  /* under water */
    LEAST_VALLEY_PERCENT = 25, /* rock, wall or cliff */
    THIRDS = 3,
};

typedef struct {
    int64_t tiles, wet, obstacles;
    int64_t standing, x, y, elevation; /* the last three are sums over the tiles that can be stood on */
} Tally;

static const char *choose_landform(const Tally *tally)
{
    if (tally->standing > 0 && tally->elevation / tally->standing <= EX_WATER_ELEVATION)
        return _("Waters");
    if (tally->standing > 0 && tally->elevation / tally->standing >= LOWEST_HEIGHTS)
        return _("Heights");
    if (tally->wet * 100 >= tally->tiles * LEAST_SHORE_PERCENT)
        return _("Shore");
    return tally->obstacles * 100 >= tally->tiles * LEAST_VALLEY_PERCENT ? _("Valley") : _("Plain");
}

static char *make_name(const ExMap *map, const Tally *tally)
{
    /* Translators: %s is a landform, such as “Plain” or “Shore”. */
    static const char *const formats[THIRDS][THIRDS] = {
        {N_("North-west %s"), N_("North %s"), N_("North-east %s")},
        {N_("West %s"), N_("Middle %s"), N_("East %s")},
        {N_("South-west %s"), N_("South %s"), N_("South-east %s")},
    };

    if (tally->standing == 0)
        return g_strdup(choose_landform(tally));

    const int64_t row = tally->y * THIRDS / tally->standing / map->height;
    const int64_t column = tally->x * THIRDS / tally->standing / map->width;
    return g_strdup_printf(_(formats[row][column]), choose_landform(tally));
}

static void count_tiles(const ExMap *map, const ExFloorPlan *plan, Tally *tallies)
{
    const ExRect area = ex_map_get_area(map);

    EX_FOREACH_TILE (at, area) {
        const ExTile tile = map->rows.tiles[ex_map_index(map, at)];
        const uint8_t flags = plan->flags[ex_map_index(map, at)];
        Tally *tally = &tallies[tile.region];

        tally->tiles++;
        tally->wet += tile.elevation < 0;
        tally->obstacles += tile.elevation >= 0 && (flags & EX_FLOOR_OBSTACLE);
        if (flags & EX_FLOOR_STANDS) {
            tally->standing++;
            tally->x += at.x;
            tally->y += at.y;
            tally->elevation += tile.elevation;
        }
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
