/* Falling rocks and insects. */
#include "outdoors.h"
#include "sim/hazards.h"

enum {
    ROCK_INTERVAL = 3 * EX_TICKS_A_SECOND,
    ROCK_WARNING = 45
};

static const ExDanger *first_danger(const ExWorld *world)
{
    return g_ptr_array_index(world->place->hazards, 0);
}

static ExWorld *drop_one_rock(ExTestStage *stage)
{
    ExWorld *world =
        ex_test_stage_run(stage, "add_hazard{id = 'cliff', type = 'falling_rocks', area = {5, 5, 1, 1}}");

    while (first_danger(world)->falls->len == 0)
        ex_world_tick(world);
    return ex_test_stage_run(stage, "set_hazard('cliff', false)");
}

static void test_rock(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(12, 12);
    ExEvent struck = {0};

    ex_test_stage_run(stage, "vars.near = spawn{type = 'israelite', x = 6, y = 6}\n"
                             "vars.far = spawn{type = 'israelite', x = 3, y = 5}\n"
                             "vars.whole = character(vars.near).health");
    ExWorld *world = drop_one_rock(stage);
    g_assert_cmpint(count_events(world, ROCK_WARNING - 1, &ex_hazard_landed_event, NULL), ==, 0);
    g_assert_false(ex_world_is_at_rest(world));
    g_assert_cmpint(count_events(world, 1, &ex_hazard_struck_event, &struck), ==, 1);
    g_assert_cmpstr(struck.text, ==, "cliff");
    ex_test_stage_run(stage, "assert(character(vars.near).health == vars.whole - 40)\n"
                             "assert(character(vars.far).health == vars.whole)");
    g_assert_cmpint(count_events(world, 10 * ROCK_INTERVAL, &ex_hazard_landed_event, NULL), ==, 0);
    g_assert_true(ex_world_is_at_rest(world));
}

static void test_rock_kills(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(12, 12);
    ExEvent sounded = {0};

    ex_test_stage_run(stage, "spawn_crowd{type = 'israelite', count = 25, area = {3, 3, 5, 5}, health = 10}");
    ExWorld *world = drop_one_rock(stage);
    g_assert_cmpint(count_events(world, ROCK_WARNING, &ex_hazard_struck_event, NULL), ==, 9);
    for (guint i = 0; !sounded.type && i < world->events->len; i++) {
        if (g_array_index(world->events, ExEvent, i).type == &ex_sounded_event)
            sounded = g_array_index(world->events, ExEvent, i);
    }
    g_assert_cmpstr(sounded.text, ==, "rockfall");
    ex_world_tick(world);
    g_assert_cmpuint(world->place->characters->len, ==, 16);
}

static uint64_t hash_landings(ExTestStage *stage, int ticks, int *count)
{
    ExWorld *world = start_on(stage, EX_DIFFICULTY_MEDIUM);
    uint64_t hash = 0;
    ExEvent event;

    *count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        const int landed = count_events(world, 1, &ex_hazard_landed_event, &event);

        *count += landed;
        if (landed > 0) {
            g_assert_true(ex_rect_contains((ExRect){2, 3, 6, 4}, event.at));
            hash = ex_hash_mix(hash, ex_hash_tile(world->tick, event.at.x, event.at.y));
        }
    }
    g_assert_true(ex_world_is_at_rest(world));
    return hash;
}

#define ROCKS "{\"type\": \"falling_rocks\", \"area\": [2, 3, 6, 4], \"count\": 3}"

static void test_seeded(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(12, 12);
    const int ticks = 10 * ROCK_INTERVAL + ROCK_WARNING;
    int count = 0;

    set_mission(stage, "hazards", "[" ROCKS "]");
    const uint64_t first = hash_landings(stage, ticks, &count);
    g_assert_cmpint(count, ==, 30);
    set_mission(stage, "hazards", "[{\"type\": \"insects\", \"area\": [0, 0, 9, 9]}, " ROCKS "]");
    g_assert_cmphex(hash_landings(stage, ticks, &count), ==, first);
    set_mission(stage, "seed", "77");
    g_assert_cmphex(hash_landings(stage, ticks, &count), !=, first);
    ex_test_stage_run(stage, "spawn_crowd{type = 'israelite', count = 40, area = {1, 1, 9, 9}}");
    assert_resumes(stage, 300);
}

static void test_insects(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(12, 12);

    set_mission(stage, "hazards", "[{\"type\": \"insects\", \"area\": [5, 5, 1, 1], \"on\": false}]");
    ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'israelite', x = 4, y = 5}\n"
                                              "spawn{type = 'israelite', x = 9, y = 5}");
    g_assert_cmpint(count_events(world, 900, &ex_hazard_struck_event, NULL), ==, 0);
    ex_test_stage_run(stage, "set_hazard('insects', true)");
    for (int tick = 0; count_events(world, 1, &ex_hazard_struck_event, NULL) == 0; tick++)
        g_assert_cmpint(tick, <, 900);
    g_assert_true(ex_conduct_has(ex_place_get_conduct(world->place, ex_place_get_character(world->place, 0)),
                                 EX_CONDITION_SICK));
    g_assert_false(ex_conduct_has(ex_place_get_conduct(world->place, ex_place_get_character(world->place, 1)),
                                  EX_CONDITION_SICK));
}

static void test_swarm_roams(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 30);
    const ExWorld *world = ex_test_stage_run(stage, "add_hazard{type = 'insects', area = {4, 6, 20, 10}}");
    ExPoint before = ex_danger_locate_swarm(world, first_danger(world), 0, 0);
    ExRect roamed = {0};

    for (int tick = 1; tick < 9000; tick++) {
        const ExPoint at = ex_danger_locate_swarm(world, first_danger(world), 0, tick);

        g_assert_cmpint(ex_point_distance_squared(at, before), <=, 25);
        roamed =
            ex_rect_union(roamed, ex_rect_of_point((ExPoint){at.x / EX_TILE_PIXELS, at.y / EX_TILE_PIXELS}));
        before = at;
    }
    g_assert_true(ex_rect_covers((ExRect){4, 6, 20, 10}, roamed));
    g_assert_cmpint(roamed.width, >, 15);
}

static void test_mistakes(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(12, 12);

    assert_script_fails(stage, "add_hazard{type = 'insect', area = {1, 1, 2, 2}}", "did you mean “insects”");
    assert_script_fails(stage, "add_hazard{type = 'insects', area = {9, 9, 5, 5}}", "off the map");
    assert_script_fails(stage, "add_hazard{type = 'insects', area = {1, 1, 0, 5}}", "at least 1");

    const ExWorld *world = drop_one_rock(stage);
    assert_script_fails(stage, "set_hazard('clif', true)", "did you mean “cliff”");
    g_array_index(first_danger(world)->falls, ExFall, 0).x = INT32_MAX;
    assert_save_refused(stage, "the hazard “cliff” is damaged");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/hazards/rock-hurts-those-within-its-radius-after-its-warning", test_rock);
    g_test_add_func("/sim/hazards/rock-is-heard-and-kills-the-weak", test_rock_kills);
    g_test_add_func("/sim/hazards/falls-follow-the-seed-and-no-other-hazard", test_seeded);
    g_test_add_func("/sim/hazards/insects-sicken-those-near-once-switched-on", test_insects);
    g_test_add_func("/sim/hazards/swarm-roams-its-area-without-jumping", test_swarm_roams);
    g_test_add_func("/sim/hazards/mistakes-are-refused", test_mistakes);
    return g_test_run();
}
