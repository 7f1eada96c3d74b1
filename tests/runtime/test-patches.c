/* Terrain patches: switching them, sweeps, and those who are in the way. */
#include "march.h"
#include "session/save.h"
#include "sim/patches.h"

static const ExRect way = {20, 4, 30, 6};

/* A sea from x = 20 to 49, and the patch "way" across it. */
static ExTestStage *stage_with_sea(bool is_parted)
{
    ExTestStage *stage = ex_test_stage_new(70, 14);

    ex_test_stage_set_elevation(stage, (ExRect){way.x, 0, way.width, 14}, -20);
    ex_test_stage_add_patch(stage,
                            "{\"id\": \"way\", \"on\": %s, \"tiles\": [{\"x\": 20, \"y\": 4, \"width\": 30, "
                            "\"height\": 6, \"elevation\": 0, \"ground\": \"clay\"}]}",
                            is_parted ? "true" : "false");
    return stage;
}

static void assert_dry(const ExWorld *world, ExRect dry)
{
    EX_FOREACH_TILE (at, way)
        g_assert_cmpint((int)ex_terrain_get_tile(world->place->terrain, at).elevation, ==,
                        ex_rect_contains(dry, at) ? 0 : -20);
}

static bool reports_done(const ExWorld *world)
{
    for (guint i = 0; i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);

        if (event->type == &ex_patch_done_event && g_str_equal(event->text, "way"))
            return true;
    }
    return false;
}

static void test_at_once(void)
{
    g_autoptr(ExTestStage) stage = stage_with_sea(false);
    ExWorld *world =
        ex_test_stage_run(stage, "assert(tile(30, 5).water and not patch('way').on)\n"
                                 "patch_on('way') local t = tile(30, 5)\n"
                                 "assert(t.ground == 'clay' and not t.water and patch('way').on)\n"
                                 "assert(not patch('way').sweeping)");

    tick(world);
    g_assert_true(reports_done(world));
    ex_test_stage_run(stage, "patch_off('way') assert(tile(30, 5).ground == 'sand')");
    assert_dry(world, (ExRect){0});
}

static void test_layers(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(12, 8);

    ex_test_stage_set_feature(stage, (ExPoint){1, 1}, "palm");
    ex_test_stage_set_feature(stage, (ExPoint){2, 1}, "palm");
    ex_test_stage_add_patch(
        stage, "{\"id\": \"under\", \"on\": true, \"tiles\": [{\"x\": 0, \"y\": 1, \"width\": 4, "
               "\"ground\": \"grass\", \"elevation\": 2}, {\"x\": 1, \"y\": 1, \"bare\": true}]}");
    ex_test_stage_add_patch(stage,
                            "{\"id\": \"over\", \"tiles\": [{\"x\": 3, \"y\": 1, \"ground\": \"clay\", "
                            "\"feature\": \"rock\"}]}");
    ex_test_stage_run(stage,
                      "assert(tile(1, 1).feature == nil and tile(2, 1).feature == 'palm')\n"
                      "patch_on('over') patch_off('under') patch_on('under') local t = tile(3, 1)\n"
                      "assert(t.ground == 'clay' and t.elevation == 2 and t.feature == 'rock')\n"
                      "patch_off('over') assert(tile(3, 1).ground == 'grass' and not tile(3, 1).feature)\n"
                      "patch_off('under') assert(tile(1, 1).feature == 'palm')");
}

static void test_buildings(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(20, 8);

    ex_test_stage_add_patch(
        stage, "{\"id\": \"camp\", \"buildings\": [{\"id\": \"a\", \"type\": \"tent\", \"x\": 0, "
               "\"y\": 2}, {\"id\": \"b\", \"type\": \"tent\", \"x\": 15, \"y\": 2}]}");
    ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'elder', x = 0, y = 2}\n"
                                              "assert(not building('a').stands and not tile(0, 2).building)\n"
                                              "patch_on('camp', {ms = 2000})");
    run_for(world, 3);
    ex_test_stage_run(stage, "assert(not tile(0, 2).building)");
    run_for(world, 27);
    ex_test_stage_run(stage, "assert(building('a').stands and tile(4, 4).wall and not building('b').stands)");
    g_assert_false(ex_terrain_is_solid(world->place->terrain, ex_character_get_tile(character(world, 0))));
    run_to_rest(world, 60);
    ex_test_stage_run(
        stage, "assert(tile(15, 2).building == 'b') patch_off('camp') assert(not tile(15, 2).building)");
}

static void test_sweeps(void)
{
    static const struct {
        const char *sweep;
        ExRect opened, left;
    } thirds[] = {
        {"east", {20, 4, 10, 6}, {30, 4, 20, 6}},   {"west", {40, 4, 10, 6}, {20, 4, 20, 6}},
        {"south", {20, 4, 30, 2}, {20, 6, 30, 4}},  {"north", {20, 8, 30, 2}, {20, 4, 30, 4}},
        {"middle", {20, 6, 30, 2}, {20, 5, 30, 4}},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(thirds); i++) {
        g_autoptr(ExTestStage) stage = stage_with_sea(false);
        ExWorld *world =
            ex_test_stage_run(stage, "patch_on('way', {sweep = '%s', ms = 3000})", thirds[i].sweep);

        assert_dry(world, (ExRect){0});
        run_for(world, 30);
        assert_dry(world, thirds[i].opened);
        run_for(world, 59);
        g_assert_false(reports_done(world) || ex_world_is_at_rest(world));
        tick(world);
        g_assert_true(reports_done(world) && ex_world_is_at_rest(world));
        assert_dry(world, way);

        ex_test_stage_run(stage, "patch_off('way', {sweep = '%s', ms = 3000}) assert(patch('way').sweeping)",
                          thirds[i].sweep);
        run_for(world, 30);
        assert_dry(world, thirds[i].left);
        run_for(world, 60);
        assert_dry(world, (ExRect){0});
    }
}

static void test_turning_back(void)
{
    g_autoptr(ExTestStage) stage = stage_with_sea(false);
    ExWorld *world = ex_test_stage_run(stage, "patch_on('way', {ms = 3000})");

    run_for(world, 60);
    ex_test_stage_run(stage, "patch_off('way', {sweep = 'west', ms = 2000})");
    assert_dry(world, (ExRect){20, 4, 20, 6});
    run_for(world, 30);
    assert_dry(world, (ExRect){20, 4, 10, 6});
}

static void test_following_the_front(void)
{
    g_autoptr(ExTestStage) stage = stage_with_sea(false);
    ExWorld *world =
        ex_test_stage_run(stage, "move(spawn_crowd{type = 'israelite', count = 40, area = {8, 2, 10, 10}}, "
                                 "63, 7) spawn{type = 'elder', x = 19, y = 4}\n"
                                 "move(characters()[41], 55, 0) patch_on('way', {ms = 60000})");
    int foremost = 0;

    run_for(world, 900);
    for (guint slot = 0; slot < 41; slot++) {
        g_assert_cmpint(character(world, slot)->activity, ==, EX_WALKING);
        foremost = MAX(foremost, character(world, slot)->x);
    }
    g_assert_cmpint(foremost, >=, 33);
    run_to_rest(world, 3000);
    assert_camped(world, 0, 40, (ExPoint){63, 7}, 5);
    assert_at(world, 40, 55, 0);
}

static int64_t count_steps(const ExWorld *world)
{
    int64_t steps = 0;

    for (guint slot = 0; slot < world->place->characters->len; slot++)
        steps += character(world, slot)->steps;
    return steps;
}

/* The steps that a host takes in the second after its first, while @order is carried out well away from it.
 */
static int64_t march_beside(const char *order)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(1024, 400);

    ex_test_stage_set_elevation(stage, (ExRect){100, 0, 100, 400}, -20);
    ex_test_stage_set_elevation(stage, (ExRect){600, 0, 100, 400}, -20);
    ex_test_stage_add_patch(stage, "{\"id\": \"behind\", \"on\": true, \"tiles\": [{\"x\": 100, \"y\": 100, "
                                   "\"width\": 100, \"height\": 200, \"elevation\": 0}]}");
    ex_test_stage_add_patch(stage, "{\"id\": \"ahead\", \"tiles\": [{\"x\": 600, \"y\": 100, \"width\": 100, "
                                   "\"height\": 200, \"elevation\": 0}]}");
    ExWorld *world = ex_test_stage_run(
        stage,
        "%s move(spawn_crowd{type = 'israelite', count = 20000, area = {210, 100, 300, 200}}, 900, 200)",
        order);

    for (int i = 0; i < 30; i++)
        ex_world_tick(world);

    const int64_t before = count_steps(world);
    for (int i = 0; i < 30; i++)
        ex_world_tick(world);
    return count_steps(world) - before;
}

static void test_host_keeps_walking(void)
{
    const int64_t undisturbed = march_beside("patch_on('ahead')");

    g_assert_cmpint(undisturbed, >, 30000);
    g_assert_cmpint(march_beside("patch_on('ahead', {ms = 3000})"), ==, undisturbed);
    g_assert_cmpint(march_beside("patch_on('ahead') patch_off('behind', {ms = 3000})"), ==, undisturbed);
}

static void test_closing(void)
{
    g_autoptr(ExTestStage) stage = stage_with_sea(true);
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 42, y = 5}, 60, 5)\n"
                                              "move(spawn{type = 'elder', x = 22, y = 7}, 60, 7)\n"
                                              "move(spawn{type = 'fisherman', x = 22, y = 8}, 60, 8)\n"
                                              "move(spawn{type = 'elder', x = 12, y = 6}, 60, 6)\n"
                                              "patch_off('way', {ms = 4000})");

    run_for(world, 30);

    const ExPoint caught = ex_character_get_tile(character(world, 1));
    g_assert_cmpint((int)ex_terrain_get_tile(world->place->terrain, caught).elevation, ==, -20);
    g_assert_cmpint(character(world, 1)->activity, ==, EX_STANDING);
    run_for(world, 15);
    assert_at(world, 1, caught.x, caught.y);
    run_to_rest(world, 3000);
    g_assert_null(ex_place_find_character(world->place, EX_FIRST_SPAWNED_ID + 1, NULL));
    ex_test_stage_run(stage, "assert(character(5000001).x == 60 and character(5000003).x == 60)\n"
                             "assert(character(5000004).x == 19)");
}

static void test_flood_rescues_nobody(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(9, 9);
    const ExWorld *world = ex_test_stage_run(
        stage, "spawn{type = 'elder', x = 4, y = 4} change_ground({3, 3, 3, 3}, {elevation = -20})");

    assert_at(world, 0, 4, 4);
}

static void test_boat(void)
{
    g_autoptr(ExTestStage) stage = stage_with_sea(false);
    const ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'boat', x = 30, y = 5} patch_on('way')");

    assert_at(world, 0, 30, 3);
}

static void test_saving(gconstpointer order)
{
    g_autoptr(ExTestStage) stage = stage_with_sea(g_str_has_prefix(order, "patch_off"));
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 40, area = {8, 2, 10, 10}}, 63, 7) %s",
        (const char *)order);
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();

    run_for(world, 200);
    g_assert_true(ex_save_write(world, path, NULL));

    g_autoptr(ExWorld) loaded = ex_save_read(stage->campaign, path, warnings, NULL);
    g_autoptr(ExSession) resumed = ex_session_new(stage->registry, g_steal_pointer(&loaded));
    g_assert_false(ex_patches_are_at_rest(resumed->world));
    for (int i = 0; i < 600; i++) {
        ex_world_tick(world);
        ex_world_tick(resumed->world);
        g_assert_cmpuint(ex_world_hash(resumed->world), ==, ex_world_hash(world));
    }
}

static void test_lost_patch(void)
{
    g_autoptr(ExTestStage) stage = stage_with_sea(false);
    const ExWorld *world = ex_test_stage_run(stage, "patch_on('way', {ms = 1000})");
    const ExMission *mission = ex_campaign_find(stage->campaign, &ex_mission_record, "start", NULL);
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    GError *error = NULL;

    ex_session_run_script(stage->session, "test", "patch_on('wey')", &error);
    ex_assert_failed(error, "there is no patch “wey”; did you mean “way”?");
    g_assert_true(ex_save_write(world, path, NULL));
    ex_record_free(&ex_patch_record, g_ptr_array_steal_index(mission->patches, 0));

    g_autoptr(ExSession) resumed =
        ex_session_new(stage->registry, ex_save_read(stage->campaign, path, warnings, NULL));
    run_to_rest(resumed->world, 40);
    assert_dry(resumed->world, (ExRect){0});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/patches/one-switches-at-once-and-the-ground-comes-back", test_at_once);
    g_test_add_func("/patches/the-later-lies-over-the-earlier", test_layers);
    g_test_add_func("/patches/buildings-come-whole-as-a-sweep-passes", test_buildings);
    g_test_add_func("/patches/a-sweep-moves-evenly-and-reports-its-end", test_sweeps);
    g_test_add_func("/patches/a-sweep-takes-over-from-one-half-done", test_turning_back);
    g_test_add_func("/patches/walkers-follow-a-slow-front-across", test_following_the_front);
    g_test_add_func("/patches/a-host-loses-no-step-to-a-sweep", test_host_keeps_walking);
    g_test_add_func("/patches/a-closing-sea-drowns-only-the-slow-who-cannot-swim", test_closing);
    g_test_add_func("/patches/nobody-is-rescued-from-a-flood", test_flood_rescues_nobody);
    g_test_add_func("/patches/a-stranded-boat-is-put-back-on-the-water", test_boat);
    g_test_add_data_func("/patches/an-opening-goes-on-the-same-after-a-save", "patch_on('way', {ms = 20000})",
                         test_saving);
    g_test_add_data_func("/patches/a-closing-goes-on-the-same-after-a-save",
                         "patch_off('way', {sweep = 'west', ms = 12000})", test_saving);
    g_test_add_func("/patches/a-save-outlives-the-patch-that-it-names", test_lost_patch);
    return g_test_run();
}
