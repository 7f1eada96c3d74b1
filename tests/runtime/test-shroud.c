/* The shroud, on a map of five strips ten tiles wide. The third and the fifth are one group. */
#include "outdoors.h"
#include "sim/shroud.h"

enum {
    LONG_WALK = 600
};

static ExTestStage *stage_strips(ExDifficulty difficulty)
{
    ExTestStage *stage = ex_test_stage_new(50, 12);
    g_autoptr(ExValue) regions =
        ex_test_parse("[{\"id\": 2, \"name\": \"Ford\"}, {\"id\": 3, \"group\": \"Hills\"},"
                      " {\"id\": 5, \"group\": \"hills\"}]");

    cut_strips(stage, 10);
    g_assert_true(
        ex_field_set(ex_record_find_field(&ex_map_record, "regions", NULL), stage->map, regions, NULL));
    set_mission(stage, "shroud", "true");
    set_mission(stage, "characters",
                "[{\"id\": 1, \"type\": \"israelite\", \"x\": 2, \"y\": 2, \"facing\": 4},"
                " {\"id\": 2, \"type\": \"sheep\", \"team\": \"neutral\", \"x\": 35, \"y\": 10}]");
    start_on(stage, difficulty);
    return stage;
}

/* A letter for each strip: "#" if it is hidden. */
#define assert_strips(stage, expected) \
    G_STMT_START \
    { \
        char strips[6] = ""; \
        for (int strip = 0; strip < 5; strip++) \
            strips[strip] = \
                ex_shroud_hides((stage)->session->world, (ExPoint){10 * strip + 5, 5}) ? '#' : '.'; \
        g_assert_cmpstr(strips, ==, (expected)); \
    } \
    G_STMT_END

static int walk(ExTestStage *stage, int x, const ExEventType *type, ExEvent *last)
{
    return count_events(ex_test_stage_run(stage, "move(1, %d, 2)", x), LONG_WALK, type, last);
}

static void test_easy(void)
{
    g_autoptr(ExTestStage) stage = stage_strips(EX_DIFFICULTY_EASY);

    ex_test_stage_run(stage, "cover(4) assert(not is_shrouded(4))");
    assert_strips(stage, ".....");
    set_mission(stage, "shroud", "false");
    start_on(stage, EX_DIFFICULTY_HARD);
    assert_strips(stage, ".....");
}

static void test_medium(void)
{
    g_autoptr(ExTestStage) stage = stage_strips(EX_DIFFICULTY_MEDIUM);
    ExEvent event = {0};

    assert_strips(stage, ".####");
    g_assert_cmpint(walk(stage, 15, &ex_revealed_event, &event), ==, 1);
    g_assert_cmpstr(event.text, ==, "Ford");
    g_assert_cmpint(event.amount, ==, 2);
    g_assert_cmpint(walk(stage, 2, &ex_covered_event, NULL), ==, 0);
    assert_strips(stage, "..###");
}

static void test_hard(void)
{
    g_autoptr(ExTestStage) stage = stage_strips(EX_DIFFICULTY_HARD);
    ExWorld *world = ex_test_stage_run(stage, "move(1, 10, 2)");

    assert_resumes(stage, 90);
    while (!ex_world_is_at_rest(world))
        ex_world_tick(world);
    assert_strips(stage, "#.###");
    g_assert_cmpint(walk(stage, 2, &ex_covered_event, NULL), ==, 1);
    assert_strips(stage, ".####");
}

static void test_looking_ahead(void)
{
    g_autoptr(ExTestStage) stage = stage_strips(EX_DIFFICULTY_HARD);

    walk(stage, 6, NULL, NULL);
    assert_strips(stage, ".####");
    g_assert_cmpint(walk(stage, 7, &ex_covered_event, NULL), ==, 0);
    assert_strips(stage, "..###");
    g_assert_true(ex_world_is_at_rest(stage->session->world));
}

static void test_groups(void)
{
    g_autoptr(ExTestStage) stage = stage_strips(EX_DIFFICULTY_MEDIUM);
    ExEvent event = {0};

    ex_test_stage_run(stage, "move(1, 22, 2)");
    assert_resumes(stage, 10);
    g_assert_cmpint(count_events(stage->session->world, LONG_WALK, &ex_revealed_event, &event), ==, 2);
    g_assert_cmpstr(event.text, ==, "Hills");
    assert_strips(stage, "...#.");
}

static void test_scripts(void)
{
    g_autoptr(ExTestStage) stage = stage_strips(EX_DIFFICULTY_HARD);
    ExWorld *world =
        ex_test_stage_run(stage, "assert(is_shrouded('Hills')) reveal(5) assert(not is_shrouded(3))");

    g_assert_cmpint(count_events(world, LONG_WALK, &ex_covered_event, NULL), ==, 0);
    assert_strips(stage, ".#.#.");
    ex_test_stage_run(stage, "cover('Hills') cover(1)");
    assert_strips(stage, ".####");
    assert_script_fails(stage, "reveal('Frod')", "did you mean “Ford”");
}

static void test_scout_in_a_crowd(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(200, 110);

    cut_strips(stage, 100);
    set_mission(stage, "shroud", "true");
    start_on(stage, EX_DIFFICULTY_HARD);
    ExWorld *world =
        ex_test_stage_run(stage, "spawn_crowd{type = 'israelite', count = 9000, area = {0, 0, 90, 110}}\n"
                                 "spawn{type = 'israelite', x = 97, y = 5, facing = 4}");
    g_assert_cmpint(count_events(world, 9, &ex_revealed_event, NULL), ==, 2);
    g_assert_cmpint(count_events(world, 300, &ex_covered_event, NULL), ==, 0);
}

static void test_spy(void)
{
    g_autoptr(ExTestStage) stage = stage_strips(EX_DIFFICULTY_MEDIUM);

    count_events(ex_test_stage_run(stage, "%s", ""), 10, NULL, NULL);
    assert_strips(stage, ".####");
    count_events(ex_test_stage_run(stage, "set_condition(2, 'commandable', true)"), 10, NULL, NULL);
    assert_strips(stage, ".##.#");
}

static void test_damaged(void)
{
    g_autoptr(ExTestStage) stage = stage_strips(EX_DIFFICULTY_HARD);

    g_array_set_size(stage->session->world->place->shroud, 3);
    assert_save_refused(stage, "the shroud is damaged");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/shroud/there-is-none-on-easy-or-unasked", test_easy);
    g_test_add_func("/sim/shroud/on-medium-a-visit-lifts-it-for-good", test_medium);
    g_test_add_func("/sim/shroud/on-hard-it-returns-once-they-have-left", test_hard);
    g_test_add_func("/sim/shroud/a-look-opens-a-region-three-tiles-ahead-and-not-four", test_looking_ahead);
    g_test_add_func("/sim/shroud/a-group-opens-as-one", test_groups);
    g_test_add_func("/sim/shroud/scripts-reveal-and-cover-what-nobody-sees", test_scripts);
    g_test_add_func("/sim/shroud/one-scout-among-thousands-keeps-a-region-open", test_scout_in_a_crowd);
    g_test_add_func("/sim/shroud/a-stranger-lifts-it-only-once-commandable", test_spy);
    g_test_add_func("/sim/shroud/damaged-save-is-refused", test_damaged);
    return g_test_run();
}
