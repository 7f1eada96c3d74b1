/* The weather, the difficulty and placed animations, as rules and scripts see them. */
#include "outdoors.h"
#include "sim/animations.h"
#include "sim/weather.h"

typedef struct {
    const char *key, *name;
    int number;
} Row;

static const Row rows[] = {
    {"time", "morning", 0},    {"time", "forenoon", 1},      {"time", "afternoon", 2},
    {"time", "night", 3},      {"temperature", "cold", 0},   {"temperature", "normal", 1},
    {"temperature", "hot", 2}, {"temperature", "desert", 3}, {"sky", "clear", 0},
    {"sky", "clouds", 1},      {"sky", "rain", 2},           {"sky", "storm", 3},
};

static void test_row(gconstpointer data)
{
    const Row *row = data;
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    g_autofree char *json = g_strdup_printf("{\"%s\": \"%s\"}", row->key, row->name);

    set_mission(stage, "weather", json);
    const ExWorld *world = ex_test_stage_run(stage, "assert(weather().%s == '%s')", row->key, row->name);
    g_assert_cmpint(
        ex_field_get_int(ex_record_find_field(&ex_weather_record, row->key, NULL), &world->place->weather),
        ==, row->number);
}

static void test_changing(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    ExWorld *world = ex_test_stage_run(stage, "set_weather{time = 'night', dark = true}");

    g_assert_cmpint(count_events(world, 5, &ex_weather_changed_event, NULL), ==, 1);
    ex_test_stage_run(
        stage, "set_weather{sky = 'rain'} local w = weather()\n"
               "assert(w.time == 'night' and w.dark and w.sky == 'rain' and w.temperature == 'normal')");
    g_assert_cmpint(count_events(world, 5, &ex_weather_changed_event, NULL), ==, 1);
    ex_test_stage_run(stage, "set_weather{sky = 'rain'}");
    g_assert_cmpint(count_events(world, 5, &ex_weather_changed_event, NULL), ==, 0);
    ex_test_stage_run(stage, "set_weather{dark = false, ms = 1000} assert(not weather().dark)");
    g_assert_cmpuint(world->place->weather_changes->len, ==, 2);
    assert_resumes(stage, 40);
    g_assert_cmpuint(world->place->weather_changes->len, ==, 0);
    assert_script_fails(stage, "set_weather{sky = 'strom'}", "did you mean “storm”");
}

static void test_lightning(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    ExWorld *world = ex_test_stage_run(stage, "set_weather{sky = 'rain'}");
    int64_t last = -EX_LIGHTNING_LEAST_GAP;
    int flashes = 0;

    g_assert_cmpint(count_events(world, 900, &ex_lightning_event, NULL), ==, 0);
    ex_test_stage_run(stage, "set_weather{sky = 'storm'}");
    while (world->tick < 30000) {
        if (count_events(world, 1, &ex_lightning_event, NULL) == 0)
            continue;
        g_assert_cmpint(world->tick - last, >=, EX_LIGHTNING_LEAST_GAP);
        last = world->tick;
        flashes++;
        g_assert_cmpint(count_events(world, EX_THUNDER_DELAY, &ex_thunder_event, NULL), ==, 1);
    }
    g_assert_cmpint(flashes, >, 100);
    g_assert_true(ex_world_is_at_rest(world));
}

static void test_difficulty(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    ExDifficulty parsed = EX_DIFFICULTY_MEDIUM;
    GError *error = NULL;

    ex_test_stage_run(stage, "assert(difficulty() == 'medium')");
    g_assert_true(ex_difficulty_parse("Hard", &parsed, NULL));
    start_on(stage, parsed);
    ex_test_stage_run(stage, "assert(difficulty() == 'hard')");
    assert_resumes(stage, 1);
    g_assert_false(ex_difficulty_parse("brutal", &parsed, &error));
    ex_assert_failed(error, "easy, medium or hard");
}

static void test_animations(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);

    set_mission(
        stage, "animations",
        "[{\"id\": \"fire\", \"sprite\": \"campfire\", \"at\": [2, 2]},"
        " {\"id\": \"fire\", \"sprite\": \"smoke\", \"at\": [2, 2]}, {\"at\": [5, 5], \"light\": 3}]");
    ExWorld *world = start_on(stage, EX_DIFFICULTY_MEDIUM);
    g_assert_true(ex_world_is_at_rest(world));
    assert_resumes(stage, 100);
    g_assert_cmpuint(world->place->animations->len, ==, 3);
    ex_test_stage_run(stage, "assert(remove_animation('fire') == 2 and remove_animation('fire') == 0)");
    g_assert_cmpuint(world->place->animations->len, ==, 1);
}

static void test_once(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    ExEvent ended = {0};

    ex_test_stage_add_types(stage,
                            "{\"sprites\": [{\"id\": \"flash\", \"picture\": \"x.png\", \"frames\": 10}]}");
    ExWorld *world =
        ex_test_stage_run(stage, "add_animation{id = 'a', sprite = 'flash', at = {3, 4}, once = true}");
    assert_resumes(stage, EX_TICKS_A_SECOND);
    g_assert_false(ex_world_is_at_rest(world));
    g_assert_cmpint(count_events(world, 1, &ex_animation_ended_event, &ended), ==, 1);
    g_assert_cmpstr(ended.text, ==, "a");
    g_assert_cmpint(ended.at.y, ==, 4);
    g_assert_true(ex_world_is_at_rest(world));
}

static void test_bad_animations(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);

    assert_script_fails(stage, "add_animation{sprite = 'campfir', at = {1, 1}}", "did you mean “campfire”");
    assert_script_fails(stage, "add_animation{sprite = 'campfire', at = {1, 40}}", "off the map");
    assert_script_fails(stage, "add_animation{at = {1, 1}}", "a sprite or a light");

    const ExWorld *world = ex_test_stage_run(stage, "add_animation{light = 1, at = {1, 1}}");
    ((ExShowing *)g_ptr_array_index(world->place->animations, 0))->animation.at.x = 4000;
    assert_save_refused(stage, "an animation is damaged");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        g_autofree char *path = g_strdup_printf("/sim/weather/%s-%d-is-%s", row->key, row->number, row->name);

        g_test_add_data_func(path, row, test_row);
    }
    g_test_add_func("/sim/weather/script-changes-only-what-it-names", test_changing);
    g_test_add_func("/sim/weather/storm-flashes-seldom-and-thunders-after", test_lightning);
    g_test_add_func("/sim/weather/difficulty-is-chosen-at-the-start-and-saved", test_difficulty);
    g_test_add_func("/sim/animations/loop-until-a-script-removes-them", test_animations);
    g_test_add_func("/sim/animations/one-that-plays-once-ends-after-its-last-frame", test_once);
    g_test_add_func("/sim/animations/mistakes-are-refused", test_bad_animations);
    return g_test_run();
}
