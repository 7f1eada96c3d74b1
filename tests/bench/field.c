#include "bench/field.h"

#include "terrain/generator.h"

#include <string.h>

enum {
    LAKE_PERCENT = 5,
    MOUNTAIN_PERCENT = 20
};

ExMobility bench_get_mobility(const ExCampaign *campaign)
{
    return ex_mobility_of(ex_campaign_find(campaign, &ex_character_type_record, "israelite", NULL));
}

void bench_set_blocked(ExMap *map, ExRect area, bool blocked)
{
    guint boulder = 0;

    g_ptr_array_find_with_equal_func(map->features, "boulder", g_str_equal, &boulder);
    area = ex_rect_intersect(area, ex_map_get_extent(map));
    EX_FOREACH_TILE (at, area)
        map->rows.features[ex_map_index(map, at)] = blocked ? boulder + 1 : EX_NO_FEATURE;
}

ExPoint bench_pick_open_tile(const ExTerrain *terrain, GRand *random)
{
    const ExMobility mobility = bench_get_mobility(terrain->campaign);
    ExPoint at;

    do {
        at.x = g_rand_int_range(random, 0, terrain->map->width);
        at.y = g_rand_int_range(random, 0, terrain->map->height);
    } while (!ex_can_stand(terrain, mobility, at));
    return at;
}

typedef struct {
    uint32_t cost;
    ExPoint at;
} Entry;

static void heap_push(GArray *heap, Entry entry)
{
    guint hole = heap->len;
    Entry *entries = (gpointer)g_array_set_size(heap, hole + 1)->data;

    for (; hole > 0 && entries[(hole - 1) / 2].cost > entry.cost; hole = (hole - 1) / 2)
        entries[hole] = entries[(hole - 1) / 2];
    entries[hole] = entry;
}

static Entry heap_pop(GArray *heap)
{
    Entry *entries = (gpointer)heap->data;
    const guint length = heap->len - 1;
    const Entry least = entries[0];
    guint hole = 0;

    for (guint child = 1; child < length; hole = child, child = 2 * hole + 1) {
        child += child + 1 < length && entries[child + 1].cost < entries[child].cost;
        if (entries[child].cost >= entries[length].cost)
            break;
        entries[hole] = entries[child];
    }
    entries[hole] = entries[length];
    g_array_set_size(heap, length);
    return least;
}

uint32_t *bench_find_costs(const ExTerrain *terrain, ExPoint from)
{
    const ExMap *map = terrain->map;
    g_autoptr(ExPassage) passage = ex_passage_new(terrain, bench_get_mobility(terrain->campaign));
    g_autoptr(GArray) heap = g_array_new(FALSE, FALSE, sizeof(Entry));
    uint32_t *costs = g_new(uint32_t, ex_map_count_tiles(map));

    memset(costs, UINT8_MAX, ex_map_count_tiles(map) * sizeof *costs);
    costs[ex_map_index(map, from)] = 0;
    heap_push(heap, (Entry){0, from});
    while (heap->len > 0) {
        const Entry here = heap_pop(heap);
        const ExNavCell *cell = ex_passage_at(passage, here.at);

        if (here.cost > costs[ex_map_index(map, here.at)])
            continue;
        EX_FOREACH_WAY (way, cell->ways) {
            const ExPoint to = ex_point_step(here.at, way);
            const uint32_t cost = here.cost + ex_passage_get_cost(passage, cell, way);

            if (cost < costs[ex_map_index(map, to)]) {
                costs[ex_map_index(map, to)] = cost;
                heap_push(heap, (Entry){cost, to});
            }
        }
    }
    return costs;
}

static bool covers_half(const ExMap *map, const uint32_t *costs)
{
    size_t n_reached = 0;

    for (size_t i = 0; i < ex_map_count_tiles(map); i++)
        n_reached += costs[i] != BENCH_NO_ROUTE;
    return n_reached > ex_map_count_tiles(map) / 2;
}

static void block_all_but_mainland(const ExCampaign *campaign, ExMap *map)
{
    g_autoptr(ExTerrain) terrain = ex_terrain_new(campaign, map);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree uint32_t *costs = NULL;
    const ExRect area = ex_map_get_area(map);

    do {
        g_free(costs);
        costs = bench_find_costs(terrain, bench_pick_open_tile(terrain, random));
    } while (!covers_half(map, costs));

    EX_FOREACH_TILE (at, area) {
        if (costs[ex_map_index(map, at)] == BENCH_NO_ROUTE)
            bench_set_blocked(map, ex_rect_of_point(at), true);
    }
}

ExMap *bench_make_landscape(const ExCampaign *campaign, int size, GError **error)
{
    g_autoptr(ExLandscape) landscape = ex_landscape_new();

    landscape->shape = EX_SHAPE_LAKES;
    landscape->water = LAKE_PERCENT;
    landscape->mountains = MOUNTAIN_PERCENT;

    ExMap *map = ex_generate_map(campaign, landscape, size, size, error);
    if (map)
        block_all_but_mainland(campaign, map);
    return map;
}
