/* What buildings stamp on the ground, and who is in them. */
#include "march.h"
#include "session/save.h"
#include "sim/visiting.h"

#define KEPT 3 /* the elevation of the map under the figures */

/* The door of this one is at (6, 6), and (5, 5) to (7, 5) are inside. */
static ExTestStage *stage_with_tent(void)
{
    ExTestStage *stage = ex_test_stage_new(16, 12);

    ex_test_stage_add_building(stage, "{\"id\": \"home\", \"type\": \"tent\", \"x\": 4, \"y\": 4}");
    return stage;
}

static guint count_events(ExWorld *world, const ExEventType *type, guint ticks)
{
    guint count = 0;

    for (guint done = 0; done < ticks; done++) {
        tick(world);
        for (guint i = 0; i < world->events->len; i++) {
            const ExEvent *event = &g_array_index(world->events, ExEvent, i);

            count += event->type == type && g_str_equal(event->text, "home");
        }
    }
    return count;
}

/* Gives each tile of @plan in turn a sign of its own, and puts the building at (1, 1). */
static ExTestStage *stage_with_legend(const char *plan, const GString *legend)
{
    ExTestStage *stage = ex_test_stage_new(8, 8);
    g_autofree char *types = g_strdup_printf(
        "{\"buildings\": [{\"id\": \"figure\", \"exterior\": \"well\", \"plan\": [%s], \"legend\": [%s]}]}",
        plan, legend->str);

    ex_test_stage_add_types(stage, types);
    ex_test_stage_set_elevation(stage, ex_map_get_area(stage->map), KEPT);
    ex_test_stage_add_building(stage, "{\"id\": \"a\", \"type\": \"figure\", \"x\": 1, \"y\": 1}");
    return stage;
}

#define THREE_ROWS "{\"tiles\": \"abcde\"}, {\"tiles\": \"fghij\"}, {\"tiles\": \"klmno\"}"

static void test_ground_stamps(void)
{
    static const char *const grounds[] = {".",      "clay",   "dirt",      "rock",  ".",    "grass", "grass",
                                          "dirt",   "scrub",  "marsh",     "dunes", "dirt", "dirt",  "grass",
                                          "gravel", "paving", "salt_flat", "-",     "-",    "grass"};
    g_autoptr(GString) legend = g_string_new(NULL);

    for (int i = 0; i < (int)G_N_ELEMENTS(grounds); i++) {
        g_string_append_printf(legend, "{\"sign\": \"%c\"", 'a' + i);
        if (g_ascii_isalpha(grounds[i][0]))
            g_string_append_printf(legend, ", \"ground\": \"%s\"", grounds[i]);
        g_string_append(legend, grounds[i][0] == '-' ? ", \"part\": \"outside\"}," : "},");
    }

    g_autoptr(ExTestStage) stage = stage_with_legend(THREE_ROWS ", {\"tiles\": \"pqrst\"}", legend);
    for (int i = 0; i < (int)G_N_ELEMENTS(grounds); i++) {
        const ExPoint at = {1 + i % 5, 1 + i / 5};
        const ExWorld *world = ex_test_stage_run(
            stage,
            "local t = tile(%d, %d) assert(t.ground == '%s' and t.building == %s and t.elevation == %d)",
            at.x, at.y, g_ascii_isalpha(grounds[i][0]) ? grounds[i] : "sand",
            grounds[i][0] == '-' ? "nil" : "'a'", KEPT);

        g_assert_cmpint(ex_terrain_get_tile(world->place->terrain, at).building, ==, grounds[i][0] != '-');
    }
}

static void test_elevation_stamps(void)
{
    static const int elevations[] = {-6, 127, 127, 32, KEPT, 127, -10, 0, 0, 127, 127, 0, 0, 0, 127};
    g_autoptr(GString) legend = g_string_new(NULL);

    for (int i = 0; i < (int)G_N_ELEMENTS(elevations); i++) {
        g_string_append_printf(legend, "{\"sign\": \"%c\"", 'a' + i);
        if (elevations[i] != KEPT)
            g_string_append_printf(legend, ", \"elevation\": %d", elevations[i]);
        g_string_append(legend, "},");
    }

    g_autoptr(ExTestStage) stage = stage_with_legend(THREE_ROWS, legend);
    for (int i = 0; i < (int)G_N_ELEMENTS(elevations); i++)
        ex_test_stage_run(stage, "assert(tile(%d, %d).elevation == %d)", 1 + i % 5, 1 + i / 5, elevations[i]);
    g_assert_cmpint((int)ex_test_stage_tile(stage, 2, 1)->elevation, ==, KEPT);
}

static void test_walls(void)
{
    g_autoptr(ExTestStage) stage = stage_with_tent();

    ex_test_stage_set_elevation(stage, ex_map_get_area(stage->map), 40);
    ExWorld *world =
        ex_test_stage_run(stage, "local wall = tile(6, 4) assert(wall.wall and wall.elevation == 40)\n"
                                 "move(spawn{type = 'elder', x = 6, y = 3}, 7, 5)");
    run_to_rest(world, 600);
    assert_at(world, 0, 7, 5);
    /* Round a corner, and in at the door. */
    g_assert_cmpint(character(world, 0)->steps, >=, 13);
}

static void test_features_are_hidden(void)
{
    g_autoptr(ExTestStage) stage = stage_with_tent();

    ex_test_stage_set_feature(stage, (ExPoint){6, 6}, "boulder");
    ex_test_stage_set_feature(stage, (ExPoint){9, 6}, "boulder");
    const ExWorld *world = ex_test_stage_run(
        stage,
        "assert(tile(6, 6).feature == nil and tile(6, 6).wall == false and tile(9, 6).feature == 'boulder')");
    g_assert_false(ex_terrain_is_solid(world->place->terrain, (ExPoint){6, 6}));
}

static void test_rotation(void)
{
    static const ExPoint doors[] = {{2, 2}, {0, 2}, {2, 0}, {2, 2}};
    static const ExPoint opposite[] = {{2, 0}, {2, 2}, {2, 2}, {0, 2}};

    for (int turn = 0; turn < 4; turn++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);

        ex_test_stage_add_building(
            stage, "{\"id\": \"a\", \"type\": \"tent\", \"x\": 0, \"y\": 0, \"rotation\": %d}", 90 * turn);
        ex_test_stage_run(
            stage, "assert(tile(%d, %d).wall == false and tile(%d, %d).wall and building('a').width == %d)",
            doors[turn].x, doors[turn].y, opposite[turn].x, opposite[turn].y, turn % 2 ? 3 : 5);
    }
}

static void test_ground_that_the_map_lacks(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 14);

    g_ptr_array_set_size(stage->map->grounds, 1);
    ex_test_stage_add_building(stage,
                               "{\"id\": \"court\", \"type\": \"tabernacle_court\", \"x\": 1, \"y\": 1}");
    ex_test_stage_run(stage, "assert(tile(5, 5).ground == 'dirt' and tile(5, 5).building == nil)\n"
                             "change_ground({0, 0, 30, 14}, {ground = 'clay'})\n"
                             "assert(tile(5, 5).ground == 'dirt' and tile(0, 0).ground == 'clay')");
}

static void test_visitors(void)
{
    g_autoptr(ExTestStage) stage = stage_with_tent();
    ExWorld *world =
        ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 6, y = 9}, 5, 5)\n"
                                 "move(spawn{type = 'elder', x = 6, y = 11}, 7, 5)\n"
                                 "spawn{type = 'elder', x = 3, y = 5} assert(visitors('home') == 0)");

    g_assert_cmpuint(count_events(world, &ex_building_entered_event, 200), ==, 1);
    ex_test_stage_run(stage, "assert(visitors('home') == 2) move(characters()[1], 0, 11)");
    g_assert_cmpuint(count_events(world, &ex_building_emptied_event, 200), ==, 0);
    ex_test_stage_run(stage, "assert(visitors('home') == 1) move(characters()[2], 15, 11)");
    g_assert_cmpuint(count_events(world, &ex_building_emptied_event, 200), ==, 1);
    ex_test_stage_run(stage, "assert(visitors('home') == 0)");
}

static void test_rest_waits_for_the_event(void)
{
    g_autoptr(ExTestStage) stage = stage_with_tent();
    ExWorld *world = ex_test_stage_run(stage, "%s", "");

    run_to_rest(world, 10);
    tick(world);
    ex_test_stage_run(stage, "spawn{type = 'elder', x = 6, y = 5}");
    g_assert_false(ex_visiting_is_at_rest(world));
    g_assert_cmpuint(count_events(world, &ex_building_entered_event, 8), ==, 1);
    g_assert_true(ex_world_is_at_rest(world));
}

static void test_saving(void)
{
    g_autoptr(ExTestStage) stage = stage_with_tent();
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 6, y = 8}, 7, 5)");
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();

    g_assert_cmpuint(count_events(world, &ex_building_entered_event, 30), ==, 1);
    g_assert_true(ex_save_write(world, path, NULL));

    g_autoptr(ExSession) resumed =
        ex_session_new(stage->registry, ex_save_read(stage->campaign, path, warnings, NULL));
    g_assert_cmpuint(count_events(resumed->world, &ex_building_entered_event, 60), ==, 0);
    run_for(world, 60);
    g_assert_cmpuint(ex_world_hash(resumed->world), ==, ex_world_hash(world));
    g_assert_true(ex_session_run_script(resumed, "test", "assert(visitors('home') == 1)", NULL));
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"\"plan\": []", "from 1 to 64 tiles each way"},
        {"\"plan\": [{\"tiles\": \"##\"}, {\"tiles\": \"#\"}]",
         "row 2 of the plan is not as long as the first"},
        {"\"plan\": [{\"tiles\": \"#é\"}]", "row 1 of the plan has “é”, which the legend lacks"},
        {"\"plan\": [{\"tiles\": \"#\"}], \"legend\": [{\"sign\": \"ab\"}]", "a sign is one letter"},
        {"\"plan\": [{\"tiles\": \"#\"}], \"legend\": [{\"sign\": \"a\"}, {\"sign\": \"a\"}]",
         "has “a” twice"},
        {"\"plan\": [{\"tiles\": \"#\"}], \"views\": [{\"rotation\": 100, \"exterior\": \"a\"}]", "not 100"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = g_strdup_printf("{\"id\": \"a\", \"exterior\": \"a\", %s}", cases[i][0]);
        g_autoptr(ExValue) value = ex_test_parse(json);
        GError *error = NULL;

        g_assert_null(ex_record_parse(&ex_building_type_record, value, &error));
        ex_assert_failed(error, cases[i][1]);
    }

    g_autoptr(ExTestStage) stage = stage_with_tent();
    GError *error = NULL;
    ex_test_stage_run(stage, "%s", "");
    ex_session_run_script(stage->session, "test", "visitors('hom')", &error);
    ex_assert_failed(error, "there is no building “hom”; did you mean “home”?");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/buildings/a-tile-takes-a-ground-or-stays-or-is-no-part", test_ground_stamps);
    g_test_add_func("/buildings/an-elevation-is-absolute-or-stays", test_elevation_stamps);
    g_test_add_func("/buildings/walls-block-at-any-height-and-the-door-lets-in", test_walls);
    g_test_add_func("/buildings/features-under-one-are-hidden", test_features_are_hidden);
    g_test_add_func("/buildings/the-plan-turns-clockwise", test_rotation);
    g_test_add_func("/buildings/one-may-stamp-a-ground-that-the-map-lacks", test_ground_that_the_map_lacks);
    g_test_add_func("/buildings/the-first-in-and-the-last-out-are-events", test_visitors);
    g_test_add_func("/buildings/the-world-does-not-rest-before-such-an-event", test_rest_waits_for_the_event);
    g_test_add_func("/buildings/visitors-are-counted-again-after-a-save", test_saving);
    g_test_add_func("/buildings/mistakes-are-named", test_mistakes);
    return g_test_run();
}
