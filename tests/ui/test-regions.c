/* The Regions mode. The view starts on tile (32, 24). */
#include "document/console.h"
#include "modes/regions.h"
#include "ui/hands.h"

/* A wall down x = 32, with doors at y = 20 and y = 28, between regions 1 and 2. */
#define WALL \
    "for y = 0, 47 do if y ~= 20 and y ~= 28 then set_tile(32, y, {feature = 'boulder'}) end end\n" \
    "paint_region(1, {0, 0, 32, 48}) paint_region(2, {32, 0, 32, 48})\n"

static void prepare(ExEditor *editor, const char *script)
{
    g_autoptr(GError) error = NULL;

    ex_console_run(editor->document, editor->registry, editor->chapter, "test", script, NULL, NULL, &error);
    g_assert_no_error(error);
    hands_do("key 5");
}

static guint count(ExEditor *editor, int region)
{
    return ex_survey_count_tiles(ex_regions_get_survey(editor), region);
}

static const ExRegion *region(const ExEditor *editor, int id)
{
    return ex_map_find_region(editor->terrain->map, id);
}

static void right_click(ExEditor *editor, ExPoint tile)
{
    hands_point_at_tile(editor, tile);
    hands_do("click 3");
}

static void test_painting(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExVector spot = ex_tile_get_centre((ExPoint){26, 20});
    const uint32_t bare = hands_look_at(editor, spot);

    hands_click("Regions");
    hands_click("Region Rectangle");
    hands_drag_tiles(editor, (ExPoint){25, 19}, (ExPoint){34, 28});
    g_assert_cmpuint(count(editor, 1), ==, 100);
    hands_find("100 tiles");
    g_assert_cmphex(hands_look_at(editor, spot) & 0xff, >, bare & 0xff);

    hands_click("Add Region");
    g_assert_cmpint(editor->region, ==, 2);
    hands_do("key b");
    hands_fill_in("Size", "1");
    hands_drag_tiles(editor, (ExPoint){28, 18}, (ExPoint){28, 29});
    g_assert_cmpuint(count(editor, 2), ==, 12);
    hands_click("Fill Region");
    hands_click_tile(editor, (ExPoint){26, 24});
    g_assert_cmpuint(count(editor, 2), ==, 42);

    hands_do("keydown shift");
    hands_click_tile(editor, (ExPoint){32, 24});
    hands_do("keyup shift");
    g_assert_cmpuint(count(editor, 1), ==, 0);

    for (int i = 0; i < 5; i++)
        hands_do("key ctrl+z");
    g_assert_cmpuint(count(editor, EX_DEFAULT_REGION), ==, 64 * 48);
    g_assert_false(ex_campaign_is_modified(editor->campaign));
}

static void test_editing(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    prepare(editor, WALL "spawn_crowd{type = 'egyptian_spearman', count = 7, area = {40, 2, 5, 5}}");
    hands_do("key s");
    hands_click_tile(editor, (ExPoint){36, 24});
    hands_find("1*536 tiles\n*: 7");

    const guint64 revision = editor->terrain->revision;
    const ExWorld *world = ex_editor_get_world(editor);
    hands_fill_in("Name", "<Goshen> & %s");
    hands_fill_in("Group", "<b>Egypt");
    g_assert_cmpstr(region(editor, 2)->name, ==, "<Goshen> & %s");
    hands_find("<b>Egypt*7");
    g_assert_true(editor->terrain->revision == revision && ex_editor_get_world(editor) == world);

    hands_click("Access");
    hands_click("Closed");
    g_assert_cmpint(editor->terrain->access[2], ==, EX_ACCESS_CLOSED);
    hands_click("Show or Hide Problems");
    hands_find("2 Notes");
    hands_click("Show or Hide Problems");

    hands_click("Search the Regions");
    hands_type("gosh");
    AWAIT(!hands_look_for("Region 1"));
    hands_do("key Escape");
    hands_click("Region 1");
    g_assert_cmpint(editor->region, ==, 1);
    g_assert_true(ex_camera_shows(ex_view_get_camera(editor->view), ex_tile_get_centre((ExPoint){15, 24})));
    ex_view_look_at(editor->view, ex_tile_get_centre((ExPoint){32, 24}), 1);
    right_click(editor, (ExPoint){36, 24});
    hands_do("key Delete");
    g_assert_null(region(editor, 2));
    g_assert_cmpuint(count(editor, 2), ==, 0);
    hands_do("key ctrl+z");
    g_assert_cmpstr(region(editor, 2)->group, ==, "<b>Egypt");
    g_assert_cmpuint(count(editor, 2), ==, 32 * 48);
}

static void test_counts_in_play(Desk *desk, gconstpointer unused)
{
    prepare(desk->editor, WALL "spawn{type = 'israelite', x = 31, y = 20}");
    hands_find("1*536 tiles\n*: 1");
    hands_do("key F5");
    hands_click_tile(desk->editor, (ExPoint){31, 20});
    hands_click_tile(desk->editor, (ExPoint){34, 20});
    hands_find("1*536 tiles");
    hands_do("key F5");
    hands_find("1*536 tiles\n*: 1");
}

static void test_finding(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key ctrl+r");
    hands_find("Most regions");
    hands_do("key Escape");
    g_assert_false(ex_campaign_is_modified(editor->campaign));

    hands_click("Find Regions…");
    g_assert_null(hands_look_for("This replaces*"));
    hands_fill_in("Most regions", "4");
    hands_click("Find");
    AWAIT(editor->terrain->map->regions->len == 4);
    hands_find("Found 4 regions");
    hands_find(region(editor, 4)->name);
    g_assert_cmpuint(count(editor, EX_DEFAULT_REGION), ==, 0);

    hands_click("Find Regions…");
    hands_find("This replaces*");
    hands_do("key Escape");
    hands_do("key ctrl+z");
    g_assert_false(ex_campaign_is_modified(editor->campaign));
}

static void test_the_limit(Desk *desk, gconstpointer unused)
{
    prepare(desk->editor, "for id = 0, 255 do paint_region(id, {id % 16 * 4, id // 16 * 3, 4, 3}) end");
    hands_click("Add Region");
    hands_find("A map can have at most 256 regions");
    g_assert_cmpint(desk->editor->region, ==, 1);
}

static void test_arrows(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    prepare(editor, WALL "set_tile(32, 28, {feature = 'boulder'})");
    hands_click("Ways to a Region");
    hands_click_tile(editor, (ExPoint){37, 24});
    g_assert_cmpint(editor->region, ==, 2);
    hands_find("Every region has a way*");

    /* The head is in the door, which belongs to the destination. */
    hands_drag_tiles(editor, (ExPoint){32, 20}, (ExPoint){28, 27});
    g_assert_true(ex_point_equal(ex_map_find_override(editor->terrain->map, 1, 2)->via, (ExPoint){28, 27}));
    hands_drag_tiles(editor, (ExPoint){28, 27}, (ExPoint){32, 25});
    hands_find("The walker cannot stand there");
    hands_find("From Region 1, by (28, 27)");

    right_click(editor, (ExPoint){28, 27});
    g_assert_null(ex_map_find_override(editor->terrain->map, 1, 2));
    hands_do("key ctrl+z");
    hands_click("Reset the Way from Region 1");
    g_assert_null(ex_map_find_override(editor->terrain->map, 1, 2));

    prepare(editor, "set_tile(32, 20, {feature = 'boulder'})");
    hands_find("1 region has no way*");
}

static void test_probe(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    prepare(editor, WALL);
    hands_click("Probe");
    hands_click_tile(editor, (ExPoint){27, 20});
    hands_find("Click where the trip ends.");
    hands_point_at_tile(editor, (ExPoint){30, 20});
    hands_find("3.0 tiles in 1.2 s");
    hands_click_tile(editor, (ExPoint){37, 20});
    hands_point_at_tile(editor, (ExPoint){30, 24});
    hands_find("10.0 tiles in 4.0 s");
    hands_drag_tiles(editor, (ExPoint){27, 20}, (ExPoint){25, 20});
    hands_find("12.0 tiles in 4.8 s");

    prepare(editor, "set_override(1, 2, 25, 22)");
    hands_find("14.8 tiles in*");
    hands_do("key ctrl+z");
    hands_find("12.0 tiles in*");
    prepare(editor, "set('maps/' .. get('missions/' .. get('campaign').chapters[1]).map .. '/regions/2',"
                    " {access = 'closed'})");
    hands_find("Region 2 is closed");
    hands_do("key ctrl+z");
    prepare(editor, "set_tile(37, 20, {elevation = -20})");
    hands_find("The end is in deep water");

    hands_do("key Escape");
    hands_find("Click where the trip starts.");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/regions/are-painted-filled-rubbed-out-and-undone", test_painting);
    hands_add_test("/ui/regions/are-named-closed-searched-and-deleted", test_editing);
    hands_add_test("/ui/regions/counts-follow-a-play-test", test_counts_in_play);
    hands_add_test("/ui/regions/are-found-in-one-step", test_finding);
    hands_add_test("/ui/regions/one-too-many-is-refused", test_the_limit);
    hands_add_test("/ui/regions/an-arrow-is-dragged-and-reset", test_arrows);
    hands_add_test("/ui/regions/the-probe-follows-its-ends-and-edits", test_probe);
    return g_test_run();
}
