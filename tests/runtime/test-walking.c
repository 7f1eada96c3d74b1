/* Characters on the move, alone and in crowds. */
#include "sim/movement.h"
#include "support/support.h"

#include <math.h>

static ExCharacter *character(const ExWorld *world, guint slot)
{
    return ex_place_get_character(world->place, slot);
}

static void assert_moved_lawfully(const ExWorld *world, const ExCharacter *before, const ExCharacter *after)
{
    const ExTerrain *terrain = world->place->terrain;
    const ExMobility mobility = ex_mobility_of(ex_world_get_type(world, after));
    const ExPoint from = ex_character_get_tile(before);
    const ExPoint to = ex_character_get_tile(after);

    g_assert_true(ex_place_get_occupant(world->place, to) == after);
    g_assert_true(ex_can_stand(terrain, mobility, to));
    if (ex_point_equal(from, to))
        return;
    g_assert_cmpuint(before->step_end, <, world->tick);
    g_assert_true(ex_point_equal(ex_point_step(from, after->step_way), to));
    g_assert_true(ex_open_ways(terrain, mobility, from) >> after->step_way & 1);
}

/* Nobody shares a tile, stands in a wall, leaps, or starts a step before the last has ended. */
static void tick(ExWorld *world)
{
    const guint count = world->place->characters->len;
    g_autofree ExCharacter *before = g_memdup2(world->place->characters->data, count * sizeof *before);
    guint walking = 0;

    ex_world_tick(world);
    for (guint slot = 0; slot < count; slot++) {
        assert_moved_lawfully(world, &before[slot], character(world, slot));
        walking += character(world, slot)->activity == EX_WALKING;
    }
    g_assert_cmpuint(world->place->n_walking, ==, walking);
}

static void run_to_rest(ExWorld *world, guint most_ticks)
{
    for (guint done = 0; !ex_world_is_at_rest(world); done++) {
        g_assert_cmpuint(done, <, most_ticks);
        tick(world);
    }
}

static void assert_at(const ExWorld *world, guint slot, int x, int y)
{
    g_assert_cmpint(character(world, slot)->x, ==, x);
    g_assert_cmpint(character(world, slot)->y, ==, y);
}

static void assert_camped(const ExWorld *world, guint first, guint count, ExPoint goal, double radius)
{
    for (guint slot = first; slot < first + count; slot++)
        g_assert_cmpfloat(hypot(character(world, slot)->x - goal.x, character(world, slot)->y - goal.y), <=,
                          radius);
}

static void test_pace(void)
{
    static const char *const types[] = {"israelite", "israelite_warrior", "egyptian_spearman"};

    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 3);
        ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = '%s', x = 0, y = 1}, 25, 1)", types[i]);

        run_to_rest(world, 400);
        assert_at(world, 0, 25, 1);
        g_assert_cmpuint(character(world, 0)->step_end, ==, 10 * EX_TICKS_A_SECOND);
        g_assert_cmpuint(character(world, 0)->facing, ==, 4);
        g_assert_cmpuint(world->events->len, ==, 1);
        g_assert_true(g_array_index(world->events, ExEvent, 0).type == &ex_halted_event);
    }
}

/* From the top left to the bottom right. */
static guint ticks_across(const char *sketch)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched(sketch);
    const ExPoint end = {stage->map->width - 1, stage->map->height - 1};
    ExWorld *world =
        ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 0, y = 0}, %d, %d)", end.x, end.y);

    run_to_rest(world, 1000);
    assert_at(world, 0, end.x, end.y);
    return character(world, 0)->step_end;
}

static void test_slopes(void)
{
    g_assert_cmpuint(ticks_across("...."), ==, 3 * 12);
    g_assert_cmpuint(ticks_across("0369"), ==, 49);
    g_assert_cmpuint(ticks_across("9630"), ==, 33);
    g_assert_cmpuint(ticks_across(",,,,"), ==, 3 * 18);
    g_assert_cmpuint(ticks_across("..\n.."), ==, 17);
}

static void test_alone_is_quickest(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int round = 0; round < 40; round++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new_rugged(random, 30, 20);
        ExWorld *world =
            ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 2, y = 2, experience = 100}, 27, 17)");
        const ExGoal goal = *ex_goals_get(world->place->goals, 1);
        g_autoptr(ExPassage) passage = ex_passage_new(world->place->terrain, ex_goal_get_mobility(&goal));
        g_autoptr(ExFlow) flow = ex_flow_new(passage, (ExPoint){goal.x, goal.y});
        const uint32_t best = ex_flow_find_cost(flow, ex_character_get_tile(character(world, 0)));
        uint32_t spent = 0;

        while (!ex_world_is_at_rest(world)) {
            const ExPoint from = ex_character_get_tile(character(world, 0));

            tick(world);
            if (!ex_point_equal(from, ex_character_get_tile(character(world, 0))))
                spent +=
                    ex_passage_get_cost(passage, ex_passage_at(passage, from), character(world, 0)->step_way);
        }
        assert_at(world, 0, goal.x, goal.y);
        g_assert_cmpuint(spent, ==, best);
    }
}

static void test_nearest_spot(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("....~~~..\n"
                                                              "....~~~..\n"
                                                              "....~~~..");
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 0, y = 0}, 8, 2)");

    run_to_rest(world, 100);
    assert_at(world, 0, 3, 2);
}

static void test_cliff(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 20);

    ex_test_stage_set_elevation(stage, (ExRect){12, 0, 5, 16}, 20);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 12, area = {0, 0, 6, 6}}, 24, 4)");
    run_to_rest(world, 900);
    assert_camped(world, 0, 12, (ExPoint){24, 4}, 3);
}

static void test_camp(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(90, 50);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 300, area = {0, 10, 25, 30}}, 65, 25)");

    run_to_rest(world, 2400);
    assert_camped(world, 0, 300, (ExPoint){65, 25}, 1.35 * sqrt(300 / G_PI));
}

static ExTestStage *stage_with_a_gap(int gap)
{
    ExTestStage *stage = ex_test_stage_new(61, 25);

    ex_test_stage_set_elevation(stage, (ExRect){28, 0, 5, 25}, 20);
    ex_test_stage_set_elevation(stage, (ExRect){28, 12, 5, gap}, 0);
    return stage;
}

static void test_gap(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_gap(1);
    ExWorld *world = ex_test_stage_run(
        stage, "local flock = spawn_crowd{type = 'sheep', count = 20, area = {0, 0, 20, 25}}\n"
               "local host = spawn_crowd{type = 'israelite', count = 100, area = {0, 0, 20, 25}}\n"
               "move(flock, 50, 12) move(host, 50, 12)");

    run_to_rest(world, 4000);
    assert_camped(world, 0, 120, (ExPoint){50, 12}, 9);
}

static void test_crossing(gconstpointer gap)
{
    g_autoptr(ExTestStage) stage = stage_with_a_gap(GPOINTER_TO_INT(gap));
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 60, area = {14, 5, 12, 15}}, 52, 12)\n"
               "move(spawn_crowd{type = 'elder', count = 60, area = {35, 5, 12, 15}}, 8, 12)");

    run_to_rest(world, 5000);
    assert_camped(world, 0, 60, (ExPoint){52, 12}, 7);
    assert_camped(world, 60, 60, (ExPoint){8, 12}, 7);
}

static void test_two_groups_in_a_gap(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_gap(1);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 100, area = {5, 0, 22, 25}}, 50, 6)\n"
               "move(spawn_crowd{type = 'elder', count = 100, area = {5, 0, 22, 25}}, 50, 19)");

    run_to_rest(world, 8000);
    assert_camped(world, 0, 100, (ExPoint){50, 6}, 10);
    assert_camped(world, 100, 100, (ExPoint){50, 19}, 10);
}

static void test_many_groups_in_a_gap(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_gap(1);
    ExWorld *world = ex_test_stage_run(
        stage, "for i = 0, 11 do\n"
               "  local group = spawn_crowd{type = 'israelite', count = 20, area = {5, 0, 22, 25}}\n"
               "  move(group, 40 + i %% 3 * 8, 3 + i // 3 * 6)\n"
               "end");

    run_to_rest(world, 8000);
    for (int i = 0; i < 12; i++)
        assert_camped(world, 20 * i, 20, (ExPoint){40 + i % 3 * 8, 3 + i / 3 * 6}, 7);
}

static void test_friend_in_the_way(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 1);
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 0, y = 0}, 7, 0)\n"
                                              "for x = 3, 5 do spawn{type = 'sheep', x = x, y = 0} end");

    run_to_rest(world, 200);
    assert_at(world, 0, 7, 0);
}

static void test_enemy_in_the_way(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 1);
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 0, y = 0}, 7, 0)\n"
                                              "spawn{type = 'egyptian_spearman', x = 4, y = 0}");

    run_to_rest(world, 600);
    assert_at(world, 0, 3, 0);
    assert_at(world, 1, 4, 0);
}

static void test_line_of_enemies(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(20, 15);
    ExWorld *world =
        ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 0, y = 7}, 19, 7)\n"
                                 "for y = 2, 12 do spawn{type = 'egyptian_spearman', x = 9, y = y} end");

    run_to_rest(world, 600);
    assert_at(world, 0, 19, 7);
}

static void test_repeated_orders(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 1);
    ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'elder', x = 0, y = 0}");

    while (world->tick < 120) {
        ex_test_stage_run(stage, "move(characters(), 29, 0) move(characters(), %u, 0)", 20 + world->tick % 9);
        tick(world);
    }
    assert_at(world, 0, 10, 0);
    g_assert_cmpuint(world->place->goal_list->len, <=, 2);
}

static void test_random_orders(void)
{
    for (int seed = 0; seed < (g_test_slow() ? 3000 : 200); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int width = 8 + seed % 23;
        const int height = 3 + seed % 17;
        g_autoptr(ExTestStage) stage = ex_test_stage_new_rugged(random, width, height);

        ex_test_stage_add_types(stage,
                                "{\"characters\": ["
                                "{\"id\": \"otter\", \"stand\": \"rock\", \"swims\": true, \"speed\": 960},"
                                "{\"id\": \"goat\", \"stand\": \"rock\", \"mobility\": 30, \"speed\": 30},"
                                "{\"id\": \"idol\", \"stand\": \"rock\", \"speed\": 0}]}");
        ExWorld *world = ex_test_stage_run(
            stage,
            "local types = {'elder', 'elder', 'sheep', 'camel', 'otter', 'goat', 'idol', "
            "'egyptian_spearman'}\n"
            "for i = 1, %d do\n"
            "  spawn{type = types[math.random(%d)], x = math.random(0, %d), y = math.random(0, %d)}\n"
            "end",
            width * height / (3 + seed % 7), 1 + seed % 8, width - 1, height - 1);

        for (int order = 0; order < 6; order++) {
            ex_test_stage_run(stage,
                              "local some = {}\n"
                              "for _, id in ipairs(characters()) do\n"
                              "  if math.random(3) == 1 then some[#some + 1] = id end\n"
                              "end\n"
                              "move(some, math.random(0, %d), math.random(0, %d)) -- %d",
                              width - 1, height - 1, order);
            for (int ticks = g_rand_int_range(random, 0, 30); ticks > 0; ticks--)
                tick(world);
        }
        run_to_rest(world, 8000);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/walking/stock-people-cover-two-and-a-half-tiles-a-second", test_pace);
    g_test_add_func("/sim/walking/slopes-and-shallows-change-the-pace", test_slopes);
    g_test_add_func("/sim/walking/someone-alone-takes-the-quickest-route", test_alone_is_quickest);
    g_test_add_func("/sim/walking/goal-across-water-gives-the-nearest-shore", test_nearest_spot);
    g_test_add_func("/sim/walking/group-goes-round-a-cliff", test_cliff);
    g_test_add_func("/sim/walking/crowd-makes-a-round-camp", test_camp);
    g_test_add_func("/sim/walking/mixed-crowd-files-through-a-gap", test_gap);
    g_test_add_func("/sim/walking/two-crowds-share-a-gap", test_two_groups_in_a_gap);
    g_test_add_func("/sim/walking/nobody-of-many-groups-gives-up-at-a-gap", test_many_groups_in_a_gap);
    g_test_add_data_func("/sim/walking/friends-cross-in-a-narrow-pass", GINT_TO_POINTER(1), test_crossing);
    g_test_add_data_func("/sim/walking/friends-cross-in-a-wide-pass", GINT_TO_POINTER(6), test_crossing);
    g_test_add_func("/sim/walking/standing-friends-give-way", test_friend_in_the_way);
    g_test_add_func("/sim/walking/enemy-blocks-a-passage", test_enemy_in_the_way);
    g_test_add_func("/sim/walking/line-of-enemies-is-outflanked", test_line_of_enemies);
    g_test_add_func("/sim/walking/repeated-orders-neither-hurry-nor-delay", test_repeated_orders);
    g_test_add_func("/sim/walking/any-orders-are-obeyed-lawfully-and-end", test_random_orders);
    return g_test_run();
}
