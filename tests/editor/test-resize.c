/* Resizing a map, with all that is on it. */
#include "check/check.h"
#include "content/picture-layer.h"
#include "document/resize.h"
#include "editor/editing.h"
#include "schema/position.h"

#include <string.h>

static void run(const Fixture *fixture, const char *script)
{
    g_autoptr(GError) error = NULL;

    attempt(fixture, script, &error);
    g_assert_no_error(error);
}

static const void *find(const Fixture *fixture, const char *address)
{
    ExLocation location;

    return ex_address_resolve(ex_document_get_campaign(fixture->document), address, &location, NULL)
               ? location.data
               : NULL;
}

static void assert_at(const Fixture *fixture, const char *address, int x, int y)
{
    ExLocation location;

    g_assert_true(ex_address_resolve(ex_document_get_campaign(fixture->document), address, &location, NULL));
    g_assert_cmpint(ex_record_get_area(location.record, location.data).x, ==, x);
    g_assert_cmpint(ex_record_get_area(location.record, location.data).y, ==, y);
}

static const char *ground_at(const Fixture *fixture, ExPoint at)
{
    const ExMap *map = find(fixture, "maps/start");

    return g_ptr_array_index(map->grounds, map->rows.tiles[ex_map_index(map, at)].ground);
}

static void test_everything_moves(Fixture *fixture, gconstpointer unused)
{
    run(fixture,
        "set_tile(1, 1, {ground = 'clay', feature = 'bush'})\n"
        "set('maps/start', {regions = {{id = 1, overrides = {{to = 2, via = {3, 3}}}}}})\n"
        "add('maps/start', 'layers', {id = 'path'})\n"
        "set('missions/second', {opening_view = {x = 4, y = 4}, marks = {{id = 'well', x = 1, y = 2}},\n"
        "  characters = {{id = 1, type = 'scout', x = 2, y = -1}},\n"
        "  routines = {{id = 'r', points = {{x = 1, y = 1}, {camera = 'pan', x = 2, y = 2}}}}})");

    ExPictureLayer *layer = (ExPictureLayer *)find(fixture, "maps/start/layers/path");
    g_ptr_array_add(layer->sheets, g_strdup("any"));
    ex_picture_layer_set_cell(layer, (ExPoint){2, 1}, (ExLayerCell){.sheet = 1});

    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autofree char *before = ex_test_snapshot_campaign(campaign);
    run(fixture, "assert(#resize_map(18, 26, {anchor = 'bottom_right', ground = 'grass'}) == 0)");

    const ExMap *map = find(fixture, "maps/start");
    g_assert_cmpstr(ground_at(fixture, (ExPoint){11, 21}), ==, "clay");
    g_assert_cmpstr(ground_at(fixture, (ExPoint){9, 19}), ==, "grass");
    g_assert_cmpstr(
        g_ptr_array_index(map->features, map->rows.features[ex_map_index(map, (ExPoint){11, 21})] - 1), ==,
        "bush");
    g_assert_cmpuint(
        ex_picture_layer_get_cell(find(fixture, "maps/start/layers/path"), (ExPoint){12, 21}).sheet, ==, 1);
    assert_at(fixture, "maps/start/regions/1/overrides/2", 13, 23);
    assert_at(fixture, "missions/start/characters/1", 12, 22);
    assert_at(fixture, "missions/second/opening_view", 14, 24);
    assert_at(fixture, "missions/second/marks/well", 11, 22);
    assert_at(fixture, "missions/second/routines/r/points/0", 11, 21);
    /* Someone in the margin is still in it, and a pan is a distance. */
    assert_at(fixture, "missions/second/characters/1", 12, -1);
    g_assert_cmpint(((const ExRoutinePoint *)find(fixture, "missions/second/routines/r/points/1"))->x, ==, 2);

    ex_document_undo(fixture->document);
    g_autofree char *after = ex_test_snapshot_campaign(campaign);
    g_assert_cmpstr(after, ==, before);
}

static void test_the_edge_continues(Fixture *fixture, gconstpointer unused)
{
    run(fixture, "set_tile(7, 2, {ground = 'clay'}) resize_map(12, 6)");
    g_assert_cmpstr(ground_at(fixture, (ExPoint){8, 2}), ==, "clay");
    g_assert_cmpstr(ground_at(fixture, (ExPoint){12, 2}), ==, "clay");
    g_assert_cmpstr(ground_at(fixture, (ExPoint){8, 3}), !=, "clay");
}

static void test_losses(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);

    run(fixture, "set('missions/start/characters/1', {carried_by = 3})\n"
                 "set('missions/start', {routines = {{id = 'r', points = {{x = 7, y = 1},\n"
                 "  {sync_character = 3, sync_point = 1}}}}})\n"
                 "add('missions/start', 'patches', {id = 'ford', tiles = {{x = 6, y = 1}, {x = 3, y = 2, "
                 "width = 4}}})");

    g_autoptr(GPtrArray) losses =
        ex_resize_list_losses(campaign, "start", &(ExResizeSettings){.width = 4, .height = 6});
    g_ptr_array_add(losses, NULL);
    g_autofree char *told = g_strjoinv("\n", (char **)losses->pdata);
    g_assert_nonnull(strstr(told, "24 tiles are cut off"));
    g_assert_nonnull(strstr(told, "The Start: Character 3 (egyptian_spearman) at 5, 0 is removed"));
    g_assert_nonnull(strstr(told, "Crowd 4 (sheep) at 1, 4 is made smaller"));
    g_assert_nonnull(strstr(told, "Character 1 (Moses) at 2, 2 loses its carrier"));
    g_assert_nonnull(strstr(told, "Terrain patch ford is made smaller"));
    g_assert_null(strstr(told, "Tiles of a patch"));
    g_assert_nonnull(find(fixture, "missions/start/characters/3"));

    run(fixture, "resize_map(4, 6)");
    g_assert_null(find(fixture, "missions/start/characters/3"));
    g_assert_cmpint(((const ExPlacement *)find(fixture, "missions/start/characters/4"))->count, ==, 2);
    assert_at(fixture, "missions/start/routines/r/points/0", 3, 1);

    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_assert_null(ex_problems_find_error(problems, "missions/start.json"));
}

/* Character 3 and pile 1 are cut off, and character 1 and pile 3 stay. */
static void test_piles(Fixture *fixture, gconstpointer unused)
{
    run(fixture,
        "set('missions/start', {\n"
        "  items = {{id = 1, item = 'bread', x = 7, y = 0}, {id = 3, item = 'bread', x = 0, y = 0}},\n"
        "  routines = {{id = 'r', points = {{action = 'take', target = 1}, {action = 'take', target = "
        "3}}}}})\n"
        "resize_map(4, 6) p = 'missions/start/routines/r/points/'\n"
        "assert(get(p .. 0).target == 0 and get(p .. 1).target == 3)");
}

static void test_refusals(Fixture *fixture, gconstpointer unused)
{
    g_assert_false(attempt(fixture, "resize_map(0, 6)", NULL));
    g_assert_false(attempt(fixture, "resize_map(9, 6, {ground = 'snad'})", NULL));
    g_assert_null(ex_document_get_undo_label(fixture->document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/resize/everything-keeps-its-place-on-the-ground", Fixture, NULL, set_up,
               test_everything_moves, tear_down);
    g_test_add("/resize/new-tiles-continue-the-edge", Fixture, NULL, set_up, test_the_edge_continues,
               tear_down);
    g_test_add("/resize/what-is-cut-off-is-told-first-and-mended-after", Fixture, NULL, set_up, test_losses,
               tear_down);
    g_test_add("/resize/a-point-loses-its-pile-only-if-that-is-cut-off", Fixture, NULL, set_up, test_piles,
               tear_down);
    g_test_add("/resize/a-bad-size-or-ground-changes-nothing", Fixture, NULL, set_up, test_refusals,
               tear_down);
    return g_test_run();
}
