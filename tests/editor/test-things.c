/* Adding and moving whatever lies on a map, by its field table alone. */
#include "document/things.h"

#include "content/animation.h"
#include "content/hazard.h"
#include "content/mark.h"
#include "editing.h"

#define MISSION "missions/start"

static void run(const Fixture *fixture, const char *script)
{
    g_autoptr(GError) error = NULL;

    attempt(fixture, script, &error);
    g_assert_no_error(error);
}

static void assert_added(const Fixture *fixture, const char *key, const void *data, const char *stem,
                         const char *expected)
{
    g_autofree char *address = ex_edit_add_thing(fixture->document, MISSION, key, data, stem, NULL);

    g_assert_cmpstr(address, ==, expected);
}

static void test_ids(Fixture *fixture, gconstpointer data)
{
    const ExMark unnamed = {.area = {1, 1, 1, 1}};
    const ExMark named = {.id = "well", .area = {1, 1, 1, 1}};
    const ExMark numbered = {.id = "point-1", .area = {1, 1, 1, 1}};

    assert_added(fixture, "marks", &unnamed, "point", MISSION "/marks/point-1");
    assert_added(fixture, "marks", &unnamed, "point", MISSION "/marks/point-2");
    assert_added(fixture, "marks", &numbered, NULL, MISSION "/marks/point-3");
    assert_added(fixture, "marks", &named, NULL, MISSION "/marks/well");
    assert_added(fixture, "marks", &named, NULL, MISSION "/marks/well-2");
    assert_added(fixture, "items", &(ExPile){.item = "bread", .count = 1, .id = 7}, NULL, MISSION "/items/7");
    assert_added(fixture, "items", &(ExPile){.item = "bread", .count = 1, .id = 7}, NULL, MISSION "/items/8");
    assert_added(fixture, "items", &(ExPile){.item = "bread", .count = 1}, NULL, MISSION "/items/9");
    assert_added(fixture, "animations", &(ExAnimation){.sprite = "smoke"}, NULL, MISSION "/animations/0");
}

static void test_moving(Fixture *fixture, gconstpointer data)
{
    const ExRect area = {2, 1, 3, 2};

    run(fixture, "add('" MISSION "', 'marks', {id = 'a', x = 0, y = 0})\n"
                 "add('" MISSION "', 'hazards', {type = 'insects', area = {0, 0, 1, 1}})\n"
                 "add('" MISSION "', 'animations', {sprite = 'smoke', at = {0, 0}})");
    g_assert_true(ex_edit_set_area(fixture->document, MISSION "/marks/a", area, NULL));
    g_assert_true(ex_edit_set_area(fixture->document, MISSION "/hazards/0", area, NULL));
    g_assert_true(ex_edit_set_area(fixture->document, MISSION "/animations/0", area, NULL));
    g_assert_false(ex_edit_set_area(fixture->document, MISSION "/marks/a", (ExRect){4, -5, 1, 1}, NULL));
    run(fixture,
        "local m = mark('a') assert(m.x == 3 and m.y == 2 and m.area[1] == 2 and m.area[4] == 2)\n"
        "assert(get('" MISSION "/hazards/0').area[3] == 3 and get('" MISSION "/animations/0').at[1] == 2)");
}

static void test_shifting(Fixture *fixture, gconstpointer data)
{
    run(fixture, "add('" MISSION
                 "', 'routines', {id = 'r', points = {{x = 1, y = 2}, {}, {x = 3, y = 3, camera = 'pan'}}})\n"
                 "add('" MISSION "', 'sounds', {sound = 'wind'})");

    ExMission *mission =
        ex_record_copy(&ex_mission_record, ex_campaign_find(ex_document_get_campaign(fixture->document),
                                                            &ex_mission_record, "start", NULL));
    const ExRoutine *routine = g_ptr_array_index(mission->routines, 0);
    ex_record_shift(&ex_mission_record, mission, (ExPoint){10, 20});

    const ExRect bounds = ex_record_get_bounds(&ex_routine_record, routine);
    const ExRect expected = {11, 22, 1, 1};
    g_assert_cmpmem(&bounds, sizeof bounds, &expected, sizeof expected);
    g_assert_cmpint(ex_routine_get_point(routine, 1)->x, ==, EX_UNSET);
    g_assert_cmpint(ex_routine_get_point(routine, 2)->x, ==, 3);
    g_assert_true(ex_placed_sound_is_everywhere(g_ptr_array_index(mission->sounds, 0)));
    ex_record_free(&ex_mission_record, mission);
}

static void test_restamping(Fixture *fixture, gconstpointer data)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, "start", NULL);

    run(fixture, "place_building('well', 0, 0) place_building('small_tent', 4, 1)");

    g_autoptr(ExTerrain) terrain = ex_terrain_new_for_mission(
        campaign, ex_campaign_find(campaign, &ex_map_record, "start", NULL), mission);
    const ExRect well = ex_stamps_get_site(&terrain->stamps, 0)->area;
    guint64 revision = terrain->revision;
    run(fixture, "remove_building('well-1')");
    g_assert_true(ex_terrain_renew_stamps(terrain, mission->patches));

    const ExRect changed = ex_terrain_take_changes(terrain, &revision);
    g_assert_cmpmem(&changed, sizeof changed, &well, sizeof well);
    g_assert_null(ex_terrain_get_site(terrain, (ExPoint){0, 0}));
    g_assert_cmpstr(ex_terrain_get_site(terrain, (ExPoint){4, 1})->building->id, ==, "small_tent-2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/things/a-new-one-gets-a-free-id", Fixture, NULL, set_up, test_ids, tear_down);
    g_test_add("/things/any-kind-moves-whole-or-not-at-all", Fixture, NULL, set_up, test_moving, tear_down);
    g_test_add("/things/shifting-leaves-distances-and-the-placeless-alone", Fixture, NULL, set_up,
               test_shifting, tear_down);
    g_test_add("/things/removing-a-building-touches-only-its-tiles", Fixture, NULL, set_up, test_restamping,
               tear_down);
    return g_test_run();
}
