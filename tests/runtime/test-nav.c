/* Steps, routes and islands, against a plain reference that is written from the rules. */
#include "support/support.h"

static const ExMobility walker = {.step = 4};

static bool reference_stands(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    if (!ex_rect_contains(ex_map_get_area(terrain->map), at))
        return false;

    const ExFeature *feature = ex_terrain_get_feature(terrain, at);
    return !(feature && feature->blocks) &&
           (mobility.element != EX_WADES || ex_terrain_get_tile(terrain, at).elevation > -8) &&
           (mobility.element != EX_SAILS || ex_terrain_get_tile(terrain, at).elevation < 0);
}

static int reference_height(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    const int elevation = (int)ex_terrain_get_tile(terrain, at).elevation;

    return mobility.element != EX_WADES && elevation < 0 ? 0 : elevation;
}

static bool reference_joins(const ExTerrain *terrain, ExMobility mobility, ExPoint a, ExPoint b)
{
    return reference_stands(terrain, mobility, a) && reference_stands(terrain, mobility, b) &&
           ABS(reference_height(terrain, mobility, a) - reference_height(terrain, mobility, b)) <=
               mobility.step;
}

static bool reference_is_ledge(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    bool cliff_above = false;
    bool cliff_below = false;

    for (int way = 0; way < EX_WAYS; way += 2) {
        const int rise = reference_height(terrain, mobility, ex_point_step(at, way)) -
                         reference_height(terrain, mobility, at);

        cliff_above |= rise > mobility.step;
        cliff_below |= -rise > mobility.step;
    }
    return cliff_above && cliff_below;
}

/* 0 if the step cannot be taken. */
static uint32_t reference_step(const ExTerrain *terrain, ExMobility mobility, ExPoint from, ExPoint to)
{
    const ExPoint corners[] = {{from.x, to.y}, {to.x, from.y}};

    for (int i = 0; i < 2; i++) {
        if (!reference_joins(terrain, mobility, from, to) ||
            !reference_joins(terrain, mobility, from, corners[i]) ||
            !reference_joins(terrain, mobility, to, corners[i]))
            return 0;
    }

    const int climb = reference_height(terrain, mobility, to) - reference_height(terrain, mobility, from);
    const int slope = climb > 0 ? MIN(12 * climb, 400) : MAX(3 * climb, -25);
    const int depth = mobility.element < EX_FLOATS ? -ex_terrain_get_tile(terrain, to).elevation : 0;
    const int wading = depth >= 8 ? 100 : depth > 0 ? 50 : 0;
    const int ledge = reference_is_ledge(terrain, mobility, to) ? 300 : 0;
    return (uint32_t)((from.x != to.x && from.y != to.y ? 141 : 100) * (100 + slope + wading + ledge) / 100);
}

/* Dijkstra's search, by ex_map_index(). */
static uint32_t *reference_costs(const ExTerrain *terrain, ExMobility mobility, ExPoint goal)
{
    const ExMap *map = terrain->map;
    const ExRect area = ex_map_get_area(map);
    uint32_t *costs = g_new(uint32_t, ex_map_count_tiles(map));
    g_autofree bool *done = g_new0(bool, ex_map_count_tiles(map));

    memset(costs, 0xff, ex_map_count_tiles(map) * sizeof *costs);
    costs[ex_map_index(map, goal)] = 0;
    for (;;) {
        uint32_t least = EX_UNREACHABLE;
        ExPoint next = {0};

        EX_FOREACH_TILE (at, area) {
            if (!done[ex_map_index(map, at)] && costs[ex_map_index(map, at)] < least) {
                least = costs[ex_map_index(map, at)];
                next = at;
            }
        }
        if (least == EX_UNREACHABLE)
            return costs;
        done[ex_map_index(map, next)] = true;
        for (int way = 0; way < EX_WAYS; way++) {
            const ExPoint from = ex_point_step(next, way);
            const uint32_t step = reference_step(terrain, mobility, from, next);

            if (step > 0)
                costs[ex_map_index(map, from)] = MIN(costs[ex_map_index(map, from)], least + step);
        }
    }
}

static ExPoint random_tile(GRand *random, const ExMap *map)
{
    const int x = g_rand_int_range(random, 0, map->width);

    return (ExPoint){x, g_rand_int_range(random, 0, map->height)};
}

static void compare_with_reference(GRand *random, const ExTerrain *terrain, ExMobility mobility, ExPoint goal)
{
    const ExMap *map = terrain->map;
    const ExRect area = ex_map_get_area(map);
    const ExPoint target = random_tile(random, map);
    g_autofree uint32_t *costs = reference_costs(terrain, mobility, goal);
    g_autoptr(ExPassage) passage = ex_passage_new(terrain, mobility);
    g_autoptr(ExFlow) flow = ex_flow_new(passage, goal);
    g_autoptr(ExIslands) islands = ex_islands_new(passage);
    const uint32_t island = ex_islands_get(islands, goal);
    int64_t nearest = INT64_MAX;

    /* The first answer comes from a field that has spread only so far. */
    g_assert_cmpuint(ex_flow_find_cost(flow, target), ==, costs[ex_map_index(map, target)]);
    EX_FOREACH_TILE (at, area) {
        const uint32_t cost = costs[ex_map_index(map, at)];

        g_assert_cmpuint(ex_flow_find_cost(flow, at), ==, cost);
        g_assert_true((ex_islands_get(islands, at) == island) == (cost != EX_UNREACHABLE));
        g_assert_true((ex_islands_get(islands, at) != EX_NO_ISLAND) ==
                      reference_stands(terrain, mobility, at));
        if (cost != EX_UNREACHABLE)
            nearest = MIN(nearest, ex_point_distance_squared(at, target));
    }

    const ExPoint found = ex_islands_find_nearest(islands, island, target);
    g_assert_cmpuint(ex_islands_get(islands, found), ==, island);
    g_assert_cmpint(ex_point_distance_squared(found, target), ==, nearest);
}

static void test_random_maps(void)
{
    static const ExMobility mobilities[] = {{4}, {0}, {2, EX_SWIMS}, {32}, {4, EX_FLOATS}, {4, EX_SAILS}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int round = 0; round < 80; round++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new_rugged(random, 1 + round, 1 + round * 7 % 13);
        g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);

        for (size_t i = 0; i < G_N_ELEMENTS(mobilities); i++) {
            const ExPoint goal = random_tile(random, stage->map);

            if (reference_stands(terrain, mobilities[i], goal))
                compare_with_reference(random, terrain, mobilities[i], goal);
        }
    }
}

/* From the top left to the bottom right. */
static uint32_t cost_across(const char *sketch, ExMobility mobility)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched(sketch);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
    g_autoptr(ExPassage) passage = ex_passage_new(terrain, mobility);
    g_autoptr(ExFlow) flow = ex_flow_new(passage, (ExPoint){stage->map->width - 1, stage->map->height - 1});

    return ex_flow_find_cost(flow, (ExPoint){0});
}

static void test_corners(void)
{
    g_assert_cmpuint(cost_across("..\n..", walker), ==, 141);
    g_assert_cmpuint(cost_across(".#\n..", walker), ==, 200);
    g_assert_cmpuint(cost_across("..\n^.", walker), ==, 200);
    g_assert_cmpuint(cost_across(".#\n~.", walker), ==, EX_UNREACHABLE);
}

static void test_obstacles(void)
{
    g_assert_cmpuint(cost_across(".*.", walker), ==, 200);
    g_assert_cmpuint(cost_across(".#.", walker), ==, EX_UNREACHABLE);
    g_assert_cmpuint(cost_across(".4", walker), ==, 148);
    g_assert_cmpuint(cost_across("4.", walker), ==, 88);
    g_assert_cmpuint(cost_across(".5", walker), ==, EX_UNREACHABLE);
    g_assert_cmpuint(cost_across("9^\n99", walker), ==, 100 + 400);
    g_assert_cmpuint(cost_across(",,", walker), ==, 150);
    g_assert_cmpuint(cost_across(".~.", (ExMobility){32}), ==, EX_UNREACHABLE);
    g_assert_cmpuint(cost_across(".~.", (ExMobility){4, EX_SWIMS}), ==, 300);
    g_assert_cmpuint(cost_across(".~,", (ExMobility){4, EX_FLOATS}), ==, 200);
    g_assert_cmpuint(cost_across(",~,", (ExMobility){4, EX_SAILS}), ==, 200);
    g_assert_cmpuint(cost_across("~.~", (ExMobility){4, EX_SAILS}), ==, EX_UNREACHABLE);
}

static void test_waterline(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(2, 1);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);

    ex_test_stage_tile(stage, 0, 0)->elevation = -7;
    ex_test_stage_tile(stage, 1, 0)->elevation = -8;
    g_assert_true(ex_can_stand(terrain, walker, (ExPoint){0, 0}));
    g_assert_false(ex_can_stand(terrain, walker, (ExPoint){1, 0}));
    g_assert_false(ex_can_stand(terrain, walker, (ExPoint){-1, 0}));
}

static void test_extreme_rules(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("~,,^.");
    g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
    ExRules *rules = &stage->campaign->manifest->rules;

    rules->uphill_delay = 100;
    rules->downhill_gain = 25;
    rules->wading_delay = 400;
    ex_test_stage_tile(stage, 0, 0)->elevation = -7;

    g_autoptr(ExPassage) passage = ex_passage_new(terrain, (ExMobility){32});
    g_autoptr(ExFlow) flow = ex_flow_new(passage, (ExPoint){4, 0});
    g_assert_cmpuint(ex_flow_find_cost(flow, (ExPoint){0}), ==, 900 + 500 + 500 + 75);
}

static void test_changed_terrain(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(3, 1);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
    g_autoptr(ExNavigator) navigator = ex_navigator_new(terrain);
    const ExPoint goal = {2, 0};

    g_autoptr(GArray) route = ex_navigator_find_route(navigator, walker, (ExPoint){0}, goal);

    g_assert_cmpuint(route->len, ==, 3);
    g_assert_cmpuint(ex_islands_get(ex_navigator_get_islands(navigator, walker), goal), ==, 1);
    ex_test_stage_set_feature(stage, (ExPoint){1, 0}, "palm");
    ex_terrain_touch(terrain, (ExRect){1, 0, 1, 1});
    g_assert_null(ex_navigator_find_route(navigator, walker, (ExPoint){0}, goal));
    g_assert_cmpuint(ex_islands_get(ex_navigator_get_islands(navigator, walker), goal), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nav/routes-and-islands-match-a-plain-search", test_random_maps);
    g_test_add_func("/nav/no-diagonal-cuts-a-corner", test_corners);
    g_test_add_func("/nav/features-slopes-and-water-slow-or-stop", test_obstacles);
    g_test_add_func("/nav/water-starts-at-minus-eight", test_waterline);
    g_test_add_func("/nav/routes-stay-exact-under-the-harshest-rules", test_extreme_rules);
    g_test_add_func("/nav/routes-follow-a-change-of-terrain", test_changed_terrain);
    return g_test_run();
}
