/* The search by sectors, against exact flow fields, which test-nav.c checks in turn. */
#include "support/support.h"

#include <math.h>

static const ExMobility walker = {.step = 4};

static ExPoint random_tile(GRand *random, const ExMap *map)
{
    const int x = g_rand_int_range(random, 0, map->width);

    return (ExPoint){x, g_rand_int_range(random, 0, map->height)};
}

static void add_rooms(GRand *random, const ExTestStage *stage)
{
    const int room = g_rand_int_range(random, 3, 24);
    const ExRect area = ex_map_get_area(stage->map);
    const uint32_t luck = g_rand_int(random);

    EX_FOREACH_TILE (at, area) {
        const bool upright = at.x % room == 0;
        const int door = 1 + (int)(ex_hash_tile(luck + upright, at.x / room, at.y / room) % (uint32_t)room);

        if ((upright || at.y % room == 0) && (upright ? at.y : at.x) % room != door)
            ex_test_stage_set_feature(stage, at, "boulder");
    }
}

static void add_hills(GRand *random, const ExTestStage *stage)
{
    const ExRect area = ex_map_get_area(stage->map);
    const double across = g_rand_double_range(random, 6, 30);
    const double down = g_rand_double_range(random, 6, 30);

    EX_FOREACH_TILE (at, area) {
        ex_test_stage_tile(stage, at.x, at.y)->elevation =
            (int8_t)(20 + 26 * sin(at.x / across) * sin(at.y / down));
        if (g_rand_int_range(random, 0, 25) == 0)
            ex_test_stage_set_feature(stage, at, "palm");
    }
}

static ExTestStage *make_map(GRand *random, int seed)
{
    const int width = 1 + seed * 37 % 210;
    const int height = 1 + seed * 53 % 150;
    ExTestStage *stage =
        seed % 3 == 0 ? ex_test_stage_new_rugged(random, width, height) : ex_test_stage_new(width, height);

    if (seed % 3 != 0)
        (seed % 3 == 1 ? add_rooms : add_hills)(random, stage);
    return stage;
}

/* Also checks that each step is open. */
static uint64_t weigh(const ExTerrain *terrain, const ExPassage *passage, const GArray *route, ExPoint from,
                      ExPoint to)
{
    g_assert_true(ex_point_equal(g_array_index(route, ExPoint, 0), from));
    for (guint i = 1; i < route->len; i++) {
        const int way = ex_way_towards(from, g_array_index(route, ExPoint, i));

        g_assert_cmpint(way, !=, EX_NO_WAY);
        g_assert_true(ex_test_open_ways(terrain, passage->mobility, from) >> way & 1);
        from = ex_point_step(from, way);
        g_assert_true(ex_point_equal(from, g_array_index(route, ExPoint, i)));
    }
    g_assert_true(ex_point_equal(from, to));
    return ex_route_get_time(route, passage);
}

static void test_near_optimal(void)
{
    double total_excess = 0;
    int n_routes = 0;

    for (int seed = 0; seed < (g_test_slow() ? 900 : 60); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExTestStage) stage = make_map(random, seed);
        g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
        g_autoptr(ExNavigator) navigator = ex_navigator_new(terrain);
        const ExPassage *passage = ex_navigator_get_passage(navigator, walker);
        const ExPoint to = random_tile(random, stage->map);
        g_autoptr(ExFlow) flow = ex_flow_new(passage, to);

        for (int query = 0; query < 60; query++) {
            const ExPoint from = random_tile(random, stage->map);
            const uint32_t best =
                ex_can_stand(terrain, walker, to) ? ex_flow_find_cost(flow, from) : EX_UNREACHABLE;
            g_autoptr(GArray) route = ex_navigator_find_route(navigator, walker, from, to);

            g_assert_true((route == NULL) == (best == EX_UNREACHABLE));
            if (!route)
                continue;

            const uint64_t cost = weigh(terrain, passage, route, from, to);
            g_assert_cmpuint(cost, >=, best);
            g_assert_cmpuint(cost, <=, best * 1.1);
            total_excess += best > 0 ? (double)cost / best - 1 : 0;
            n_routes++;
        }
    }
    g_assert_cmpint(n_routes, >, 1500);
    g_assert_cmpfloat(total_excess / n_routes, <, 0.02);
}

static void assert_same_answers(GRand *random, const ExTerrain *terrain, ExNavigator *kept)
{
    g_autoptr(ExNavigator) fresh = ex_navigator_new(terrain);
    const ExPassage *passage = ex_navigator_get_passage(kept, walker);

    g_assert_cmpmem(passage->cells, ex_map_count_tiles(terrain->map) * sizeof(ExNavCell),
                    ex_navigator_get_passage(fresh, walker)->cells,
                    ex_map_count_tiles(terrain->map) * sizeof(ExNavCell));
    for (int query = 0; query < 12; query++) {
        const ExPoint from = random_tile(random, terrain->map);
        const ExPoint to = random_tile(random, terrain->map);
        g_autoptr(GArray) ours = ex_navigator_find_route(kept, walker, from, to);
        g_autoptr(GArray) theirs = ex_navigator_find_route(fresh, walker, from, to);

        if (ex_can_stand(terrain, walker, from))
            g_assert_cmphex(ex_passage_at(passage, from)->ways, ==, ex_test_open_ways(terrain, walker, from));
        g_assert_true((ours == NULL) == (theirs == NULL));
        if (ours)
            g_assert_cmpmem(ours->data, ours->len * sizeof(ExPoint), theirs->data,
                            theirs->len * sizeof(ExPoint));
    }
}

static void test_updating(void)
{
    for (int seed = 0; seed < (g_test_slow() ? 300 : 24); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExTestStage) stage = make_map(random, seed);
        g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
        g_autoptr(ExNavigator) navigator = ex_navigator_new(terrain);

        terrain->access[1] = EX_ACCESS_CLOSED;
        for (int edit = 0; edit < 10; edit++) {
            const ExRect dab = ex_rect_grow(ex_rect_of_point(random_tile(random, stage->map)), edit);
            const ExRect area = ex_rect_intersect(dab, ex_map_get_extent(stage->map));

            ex_navigator_prepare(navigator, walker);
            ex_test_stage_set_elevation(stage, area, g_rand_int_range(random, -12, 20));
            EX_FOREACH_TILE (at, area)
                ex_test_stage_tile(stage, at.x, at.y)->region = edit % 3;
            if (edit == 7)
                terrain->access[2] = EX_ACCESS_PREFERRED;
            ex_terrain_touch(terrain, area);
            assert_same_answers(random, terrain, navigator);
        }
    }
}

static void test_only_touched_sectors(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(200, 200);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
    g_autoptr(ExPassage) passage = ex_passage_new(terrain, walker);
    ExSectors *sectors = ex_sectors_new(passage);
    guint forgotten = 0;

    for (guint i = 0; i < ex_sectors_count(sectors); i++)
        ex_sectors_get(sectors, i);
    ex_test_stage_set_ground(stage, (ExRect){20, 20, 90, 90}, "grass");
    g_assert_true(ex_rect_is_empty(ex_passage_update(passage, terrain, (ExRect){20, 20, 90, 90})));

    ex_test_stage_set_feature(stage, (ExPoint){48, 40}, "palm");
    ex_sectors_forget(sectors, ex_passage_update(passage, terrain, (ExRect){48, 40, 1, 1}));
    for (guint i = 0; i < ex_sectors_count(sectors); i++)
        forgotten += sectors->sectors[i] == NULL;
    g_assert_cmpuint(forgotten, ==, 2);
    ex_sectors_free(sectors);
}

/* A winding way through the shallows, under rules that make it too dear for a sector to count. */
static void test_dear_sector(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(49, 16);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
    g_autoptr(ExNavigator) navigator = ex_navigator_new(terrain);
    const ExRect area = ex_map_get_area(stage->map);

    stage->campaign->manifest->rules.wading_delay = 400;
    terrain->access[1] = EX_ACCESS_PREFERRED;
    ex_test_stage_set_elevation(stage, area, -2);
    EX_FOREACH_TILE (at, area) {
        if (at.x % 2 == 1 && at.y != (at.x % 4 == 1 ? 15 : 0))
            ex_test_stage_set_feature(stage, at, "boulder");
    }

    g_autoptr(GArray) route = ex_navigator_find_route(navigator, walker, (ExPoint){0, 0}, (ExPoint){48, 15});
    g_assert_cmpuint(route->len, ==, 25 * 16 + 24);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nav/search/none-is-missed-and-all-are-near-the-best", test_near_optimal);
    g_test_add_func("/nav/search/updated-navigator-answers-as-a-fresh-one", test_updating);
    g_test_add_func("/nav/search/change-forgets-only-the-sectors-it-touches", test_only_touched_sectors);
    g_test_add_func("/nav/search/route-too-dear-for-a-sector-is-still-found", test_dear_sector);
    return g_test_run();
}
