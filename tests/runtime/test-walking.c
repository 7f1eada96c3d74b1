/* A few characters on the move. */
#include "march.h"
#include "sim/movement.h"

#include <math.h>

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
                                              "spawn{type = 'israelite', affiliation = 2, x = 4, y = 0}");

    run_to_rest(world, 600);
    assert_at(world, 0, 3, 0);
    assert_at(world, 1, 4, 0);
}

static void test_line_of_enemies(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(20, 15);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn{type = 'elder', x = 0, y = 7}, 19, 7)\n"
               "for y = 2, 12 do spawn{type = 'israelite', affiliation = 2, x = 9, y = y} end");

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

/* The tiles between which the character in slot 0 goes, as a text of ways. */
static char *trace_walk(ExWorld *world)
{
    GString *ways = g_string_new(NULL);

    while (!ex_world_is_at_rest(world)) {
        tick(world);
        if (character(world, 0)->step_start + 1 == world->tick && character(world, 0)->activity == EX_WALKING)
            g_string_append_c(ways, (char)('0' + character(world, 0)->step_way));
    }
    return g_string_free(ways, FALSE);
}

static void test_eight_ways(void)
{
    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);
        g_autoptr(ExTestStage) stage = ex_test_stage_new(11, 11);
        g_autofree char *expected = g_strnfill(5, (char)('0' + way));
        g_autofree char *ways = trace_walk(ex_test_stage_run(
            stage, "move(spawn{type = 'elder', x = 5, y = 5}, %d, %d)", 5 + 5 * step.x, 5 + 5 * step.y));

        g_assert_cmpstr(ways, ==, expected);
    }
}

static void test_either_side(void)
{
    int north = 0;

    for (uint32_t seed = 0; seed < 40; seed++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched(".........\n....#....\n.........");

        ex_test_stage_run(stage, "spawn{type = 'elder', x = 0, y = 1}")->seed = seed;
        g_autofree char *ways = trace_walk(ex_test_stage_run(stage, "move(characters(), 8, 1)"));
        g_assert_cmpuint(strlen(ways), ==, 8);
        north += strchr(ways, '1') < strchr(ways, '3');
    }
    g_assert_cmpint(north, >=, 10);
    g_assert_cmpint(north, <=, 30);
}

/* The mean time of a long walk over hills, and how many different times there are among the seeds. */
static double time_hill_walks(int experience, guint *n_different)
{
    enum {
        SEEDS = 12
    };
    g_autoptr(GHashTable) times = g_hash_table_new(NULL, NULL);
    double total = 0;

    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(300, 200);
        const ExRect area = ex_map_get_area(stage->map);

        EX_FOREACH_TILE (at, area)
            ex_test_stage_tile(stage, at.x, at.y)->elevation =
                (int8_t)(30 + 14 * sin(at.x / 9.0) * sin(at.y / 11.0));
        ex_test_stage_run(stage, "spawn{type = 'elder', x = 3, y = 20, experience = %d}", experience)->seed =
            seed;

        ExWorld *world = ex_test_stage_run(stage, "move(characters(), 290, 170)");
        run_to_rest(world, 9000);
        assert_at(world, 0, 290, 170);
        total += character(world, 0)->step_end;
        g_hash_table_add(times, GUINT_TO_POINTER(character(world, 0)->step_end));
    }
    *n_different = g_hash_table_size(times);
    return total / SEEDS;
}

static void test_experience(void)
{
    guint novices = 0;
    guint veterans = 0;
    const double novice_time = time_hill_walks(0, &novices);
    const double veteran_time = time_hill_walks(100, &veterans);

    g_assert_cmpuint(novices, >, veterans);
    g_assert_cmpfloat(novice_time, >, veteran_time);
    g_assert_cmpfloat(novice_time, <, 1.05 * veteran_time);
}

static void test_stepping_aside(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("####.####\n.........");
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 0, y = 1}, 8, 1)\n"
                                              "spawn{type = 'sheep', x = 4, y = 1}");

    run_to_rest(world, 200);
    assert_at(world, 0, 8, 1);
    assert_at(world, 1, 4, 0);
}

static void test_those_who_stay(gconstpointer blocker)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("####.####\n.........");

    ex_test_stage_add_types(stage,
                            "{\"characters\": [{\"id\": \"idol\", \"stand\": \"rock\", \"speed\": 0}]}");
    ExWorld *world =
        ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 0, y = 1}, 8, 1) %s", (const char *)blocker);
    run_to_rest(world, 600);
    assert_at(world, 0, 3, 1);
    assert_at(world, 1, 4, 1);
}

static void test_stopping(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(12, 1);
    ExWorld *world =
        ex_test_stage_run(stage, "vars.a = spawn{type = 'elder', x = 0, y = 0}\n"
                                 "vars.b = spawn{type = 'elder', x = 2, y = 0} move(vars.b, 11, 0)");

    run_for(world, 30);
    ex_test_stage_run(stage, "hold(vars.b) assert(character(vars.b).duty == 'hold')");
    run_to_rest(world, 1);
    assert_at(world, 1, 5, 0);

    ex_test_stage_run(stage, "stop(vars.b) move(vars.a, 11, 0)");
    run_to_rest(world, 200);
    assert_at(world, 0, 11, 0);
}

static void test_spacing(gconstpointer spacing)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(40, 30);
    g_autofree char *types = g_strdup_printf(
        "{\"characters\": [{\"id\": \"cart\", \"stand\": \"rock\", \"speed\": 100, \"spacing\": %d}]}",
        GPOINTER_TO_INT(spacing));
    double least = G_MAXDOUBLE;

    ex_test_stage_add_types(stage, types);
    /* Enemies, who never squeeze past each other, on ways that cross. */
    ExWorld *world = ex_test_stage_run(
        stage, "for i = 0, 7 do\n"
               "  move(spawn{type = 'cart', x = 1 + i * 2, y = 1, affiliation = 0}, 22 + i * 2, 28)\n"
               "  move(spawn{type = 'elder', x = 1 + i * 2, y = 28, affiliation = 0}, 22 + i * 2, 1)\n"
               "end");
    while (!ex_world_is_at_rest(world)) {
        tick(world);
        for (guint cart = 0; cart < 16; cart += 2) {
            for (guint other = 0; other < 16; other++)
                least = other == cart ? least : MIN(least, measure_gap(world, cart, other));
        }
    }
    g_assert_cmpfloat(least, >=, GPOINTER_TO_INT(spacing) - 1);
    g_assert_cmpfloat(least, <=, EX_TILE_PIXELS + 4);
}

static void test_slow_ahead(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(20, 1);
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'sheep', x = 1, y = 0}, 19, 0)\n"
                                              "move(spawn{type = 'elder', x = 0, y = 0}, 18, 0)");

    while (!ex_world_is_at_rest(world)) {
        tick(world);
        g_assert_cmpfloat(measure_gap(world, 0, 1), >=, EX_TILE_PIXELS - 0.01);
    }
    assert_at(world, 1, 18, 0);
}

static void test_water(void)
{
    g_autoptr(ExTestStage) stage =
        ex_test_stage_new_sketched("..,~~~~,..\n..,~~~~,..\n..,~~~~,..\n..,~~~~,..");

    ex_test_stage_add_types(stage,
                            "{\"characters\": [{\"id\": \"duck\", \"stand\": \"rock\", \"floats\": true}]}");
    ExWorld *world =
        ex_test_stage_run(stage, "for y, type in ipairs{'elder', 'fisherman', 'duck', 'boat'} do\n"
                                 "  move(spawn{type = type, x = 0, y = y - 1}, 9, y - 1)\n"
                                 "end");
    assert_at(world, 3, 2, 3);
    run_to_rest(world, 400);
    assert_at(world, 0, 2, 0);
    assert_at(world, 1, 9, 1);
    assert_at(world, 2, 9, 2);
    assert_at(world, 3, 7, 3);
    g_assert_cmpuint(character(world, 1)->step_end, ==, 12 * 3 + 18 * 2 + 24 * 4);
    g_assert_cmpuint(character(world, 2)->step_end, ==, 12 * 9);
}

static void test_bad_orders(void)
{
    static const char *const cases[][2] = {
        {"move(vars.a, 20, 0)", "move: (20, 0) is off the map, which is 20 × 10 tiles"},
        {"move(vars.a, 0, -1)", "(0, -1) is off the map"},
        {"move({vars.a, 77}, 3, 3)", "there is no character with the id 77"},
        {"move({{from = 5, to = 2}}, 3, 3)", "2"},
        {"move({{from = 1, to = 1e9}}, 3, 3)", "1000001"},
        {"move({{from = 1}}, 3, 3)", "a range of ids has “from” and “to”"},
        {"follow(vars.a, 77)", "there is no character with the id 77"},
        {"leave(vars.a, 5, 5)", "(5, 5) is not at the edge of the map"},
        {"leave(vars.a, -2, 5)", "(-2, 5) is off the map"},
        {"enter({type = 'elder', x = -1, y = -1}, 2, {3, 3})", "“elder” cannot walk in from (-1, -1)"},
        {"enter({type = 'boat', x = -1, y = 2}, 2, {3, 3})", "“boat” cannot walk in from (-1, 2)"},
        {"enter({type = 'elder', x = -1, y = 2}, 2, {30, 3})", "(30, 3) is off the map"},
        {"enter({type = 'eldr', x = -1, y = 2}, 2, {3, 3})", "did you mean “elder”?"},
        {"change_ground({18, 0, 5, 5}, {elevation = 3})", "(22, 4) is off the map"},
        {"change_ground({0, 0, 5, 5}, {ground = 'snad'})", "did you mean “sand”?"},
        {"count_in_region('Nowhere')", "there is no region or group of regions called “Nowhere”"},
        {"count_in_region(256)", "a number from 0 to 255"},
        {"count_in_region(0, 'isreal')", "did you mean “israel”?"},
    };
    g_autoptr(ExTestStage) stage = ex_test_stage_new(20, 10);
    ExWorld *world = ex_test_stage_run(stage, "vars.a = spawn{type = 'elder', x = 0, y = 0}");
    const uint64_t before = ex_world_hash(world);

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_false(ex_session_run_script(stage->session, "bad", cases[i][0], &error));
        ex_assert_failed(error, cases[i][1]);
        g_assert_cmphex(ex_world_hash(world), ==, before);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/walking/stock-people-cover-two-and-a-half-tiles-a-second", test_pace);
    g_test_add_func("/sim/walking/slopes-and-shallows-change-the-pace", test_slopes);
    g_test_add_func("/sim/walking/someone-alone-takes-the-quickest-route", test_alone_is_quickest);
    g_test_add_func("/sim/walking/goal-across-water-gives-the-nearest-shore", test_nearest_spot);
    g_test_add_func("/sim/walking/standing-friends-give-way", test_friend_in_the_way);
    g_test_add_func("/sim/walking/enemy-blocks-a-passage", test_enemy_in_the_way);
    g_test_add_func("/sim/walking/line-of-enemies-is-outflanked", test_line_of_enemies);
    g_test_add_func("/sim/walking/repeated-orders-neither-hurry-nor-delay", test_repeated_orders);
    g_test_add_func("/sim/walking/each-of-eight-ways-is-walked-straight", test_eight_ways);
    g_test_add_func("/sim/walking/a-rock-is-passed-on-either-side", test_either_side);
    g_test_add_func("/sim/walking/novices-stray-a-little-and-veterans-less", test_experience);
    g_test_add_func("/sim/walking/idle-friend-steps-aside-if-there-is-room", test_stepping_aside);
    g_test_add_data_func("/sim/walking/friend-who-holds-does-not-make-way",
                         "hold(spawn{type = 'elder', x = 4, y = 1})", test_those_who_stay);
    g_test_add_data_func("/sim/walking/friend-of-no-speed-does-not-make-way",
                         "move(spawn{type = 'idol', x = 4, y = 1}, 4, 0)", test_those_who_stay);
    g_test_add_func("/sim/walking/holding-ends-with-the-next-order", test_stopping);
    g_test_add_data_func("/sim/walking/nobody-walks-through-another", GINT_TO_POINTER(14), test_spacing);
    g_test_add_data_func("/sim/walking/wide-spacing-is-kept", GINT_TO_POINTER(30), test_spacing);
    g_test_add_func("/sim/walking/the-quick-keep-behind-the-slow", test_slow_ahead);
    g_test_add_func("/sim/walking/waders-swimmers-floaters-and-boats-keep-their-elements", test_water);
    g_test_add_func("/sim/walking/bad-order-says-why-and-changes-nothing", test_bad_orders);
    return g_test_run();
}
