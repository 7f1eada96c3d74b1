/* Placing buildings while editing, and what the problems list says of them. */
#include "check/check.h"
#include "document/edits.h"
#include "editing.h"
#include "render/overview.h"

static void run(const Fixture *fixture, const char *script)
{
    g_autoptr(GError) error = NULL;

    attempt(fixture, script, &error);
    g_assert_no_error(error);
}

static void assert_campaign_is(const Fixture *fixture, const char *snapshot)
{
    g_autofree char *now = ex_test_snapshot_campaign(ex_document_get_campaign(fixture->document));

    g_assert_cmpstr(now, ==, snapshot);
}

static void test_undo(Fixture *fixture, gconstpointer data)
{
    g_autofree char *before = ex_test_snapshot_campaign(ex_document_get_campaign(fixture->document));

    run(fixture, "assert(place_building('tent', 3, 1) == 'tent-1')\n"
                 "assert(tile(6, 2).building == 'tent-1' and tile(3, 1).wall and not tile(2, 1).building)");

    g_autofree char *placed = ex_test_snapshot_campaign(ex_document_get_campaign(fixture->document));
    ex_assert_contains(placed, "\n    {\"id\": \"tent-1\", \"type\": \"tent\", \"x\": 3, \"y\": 1}\n");
    run(fixture, "remove_building('tent-1')");
    assert_campaign_is(fixture, before);
    ex_document_undo(fixture->document);
    assert_campaign_is(fixture, placed);
    ex_document_undo(fixture->document);
    assert_campaign_is(fixture, before);
}

static void test_in_patch(Fixture *fixture, gconstpointer data)
{
    run(fixture, "add('missions/start', 'patches', {id = 'camp'})\n"
                 "place_building('well', 0, 0, {patch = 'camp', id = 'spring'})\n"
                 "assert(get('missions/start/patches/camp/buildings/spring').type == 'well')\n"
                 "remove_building('spring') assert(#get('missions/start/patches/camp').buildings == 0)");
}

static void test_refusals(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"place_building('tnet', 0, 0)", "did you mean “tent”?"},
        {"place_building('tent', 4, 0)", "(8, 2) is off the map"},
        {"place_building('well', 0, 0, {rotation = 90})", "“well” has no view for the rotation 90"},
        {"place_building('well', 0, 0, {patch = 'camp'})", "there is no patch “camp”"},
        {"for x = 0, 2, 2 do place_building('well', x, 0, {id = 'a'}) end", "the id “a” is used twice"},
        {"remove_building('a')", "there is no building “a”"},
    };
    g_autofree char *before = ex_test_snapshot_campaign(ex_document_get_campaign(fixture->document));

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;

        attempt(fixture, cases[i][0], &error);
        ex_assert_failed(error, cases[i][1]);
        assert_campaign_is(fixture, before);
    }
}

static void test_painting_underneath(Fixture *fixture, gconstpointer data)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    const ExPoint inside = {2, 2};
    ExInk ink = EX_NO_INK;

    run(fixture, "place_building('tent', 0, 1)");

    g_autoptr(ExTerrain) terrain =
        ex_terrain_new(campaign, ex_campaign_find(campaign, &ex_map_record, "start", NULL));
    const ExBuildingType *tent = ex_campaign_find(campaign, &ex_building_type_record, "tent", NULL);
    g_assert_cmphex(ex_overview_get_color(terrain, (ExPoint){1, 2}, 1), ==, tent->color);
    ink.elevation = 9;
    ink.feature = 1;
    ex_edit_ink_area(fixture->document, "start", ex_rect_of_point(inside), &ink);
    g_assert_cmpint((int)ex_terrain_get_tile(terrain, inside).elevation, ==, 9);
    g_assert_true(ex_terrain_get_tile(terrain, inside).building);
    g_assert_null(ex_terrain_get_feature(terrain, inside));
    ex_document_undo(fixture->document);
    g_assert_cmpint((int)ex_terrain_get_tile(terrain, inside).elevation, ==, 0);
}

static void test_problems(Fixture *fixture, gconstpointer data)
{
    run(fixture, "place_building('small_tent', 0, 0, {id = 'a'}) place_building('well', 2, 2, {id = 'b'})\n"
                 "add('maps/start', 'buildings', {id = 'c', type = 'well', x = 7, y = 5})\n"
                 "add('missions/start', 'patches', {id = 'p', tiles = {{x = 7, y = 0, width = 3}},\n"
                 "    buildings = {{id = 'a', type = 'well', x = 6, y = 3, rotation = 180}}})\n"
                 "spawn{type = 'elder', x = 0, y = 1}");

    g_autoptr(ExProblems) problems = ex_check_campaign(ex_document_get_campaign(fixture->document));
    g_autofree char *list = ex_test_format_problems(problems);
    ex_assert_contains(list, "maps/start.json: warning: building “b” overlaps “a” at (2, 2)");
    ex_assert_contains(list, "maps/start.json: error: building “c”: (8, 5) is off the map");
    ex_assert_contains(list, "missions/start.json: error: patch “p”: (9, 0) is off the map");
    ex_assert_contains(list, "missions/start.json: error: the id “a” is used twice");
    ex_assert_contains(list, "building “a”: “well” has no view for the rotation 180");
    ex_assert_contains(list, "character 5 is placed in a wall of “a”");
}

static void test_nesting(Fixture *fixture, gconstpointer data)
{
    run(fixture,
        "add('types/own', 'buildings', {id = 'yard', exterior = 'well', plan = {{tiles = '#--#'}}})\n"
        "place_building('yard', 0, 3) place_building('well', 1, 3)");

    g_autoptr(ExProblems) problems = ex_check_campaign(ex_document_get_campaign(fixture->document));
    g_autofree char *list = ex_test_format_problems(problems);
    g_assert_cmpstr(list, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/buildings/placing-and-removing-are-undone", Fixture, NULL, set_up, test_undo, tear_down);
    g_test_add("/buildings/one-can-be-put-in-a-patch", Fixture, NULL, set_up, test_in_patch, tear_down);
    g_test_add("/buildings/a-refusal-changes-nothing", Fixture, NULL, set_up, test_refusals, tear_down);
    g_test_add("/buildings/painting-under-one-shows-at-once", Fixture, NULL, set_up, test_painting_underneath,
               tear_down);
    g_test_add("/buildings/problems-are-listed", Fixture, NULL, set_up, test_problems, tear_down);
    g_test_add("/buildings/one-may-stand-in-the-yard-of-another", Fixture, NULL, set_up, test_nesting,
               tear_down);
    return g_test_run();
}
