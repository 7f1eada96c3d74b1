/* Every tool of every mode. The view starts on tile (32, 24). */
#include "ui/hands.h"

#define WHOLE ((ExRect){0, 0, 64, 48})

static void test_brushes_paint_their_shapes(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_click("Pencil");
    hands_drag_tiles(editor, (ExPoint){24, 17}, (ExPoint){36, 17});
    g_assert_cmpint(hands_count(editor, WHOLE, "grass"), ==, 13);

    hands_do("key b");
    hands_click("Gravel");
    hands_click_tile(editor, (ExPoint){26, 24});
    g_assert_cmpint(hands_count(editor, WHOLE, "gravel"), ==, 21);

    hands_do("key q bracketleft bracketleft");
    hands_click("Dunes");
    hands_click_tile(editor, (ExPoint){32, 24});
    g_assert_cmpint(hands_count(editor, WHOLE, "dunes"), ==, 9);
    g_assert_cmpint(hands_count(editor, (ExRect){31, 23, 3, 3}, "dunes"), ==, 9);

    hands_click("Straight Line");
    hands_fill_in("Size", "1");
    hands_click("Path");
    hands_drag_tiles(editor, (ExPoint){36, 20}, (ExPoint){40, 24});
    g_assert_cmpint(hands_count(editor, WHOLE, "dirt"), ==, 5);

    for (int i = 0; i < 4; i++)
        hands_click("Undo");
    g_assert_cmpint(hands_count(editor, WHOLE, "sand"), ==, 64 * 48);
    g_assert_false(ex_campaign_is_modified(editor->campaign));
    hands_do("key ctrl+shift+z");
    g_assert_cmpint(hands_count(editor, WHOLE, "grass"), ==, 13);
}

static void test_rectangle_fill_pick_and_tint(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_click("Rectangle");
    hands_drag_tiles(editor, (ExPoint){34, 26}, (ExPoint){30, 23});
    g_assert_cmpint(hands_count(editor, WHOLE, "grass"), ==, 20);

    hands_click("Search the Palette");
    hands_type("mar");
    AWAIT(!hands_look_for("Dunes"));
    hands_do("key Return f");
    hands_click_tile(editor, (ExPoint){31, 24});
    g_assert_cmpint(hands_count(editor, WHOLE, "marsh"), ==, 20);

    hands_click("Pick");
    hands_click_tile(editor, (ExPoint){26, 20});
    g_assert_cmpstr(editor->current->choice, ==, "sand");

    hands_click("Tint Brush");
    hands_click("Tint");
    hands_click("Green 40%");
    hands_click_tile(editor, (ExPoint){26, 20});
    g_assert_cmpuint(ex_terrain_get_tile(editor->terrain, (ExPoint){26, 20}).tint, ==, 10);
    hands_find("Sand*Tile 26, 20*Elevation 0*Region 0");
}

static void test_escape_calls_off_a_stroke(Desk *desk, gconstpointer unused)
{
    hands_point_at_tile(desk->editor, (ExPoint){30, 24});
    hands_do("mousedown 1");
    g_assert_cmpint(hands_count(desk->editor, WHOLE, "grass"), >, 0);
    hands_do("key Escape");
    hands_point_at_tile(desk->editor, (ExPoint){34, 24});
    hands_do("mouseup 1");
    g_assert_cmpint(hands_count(desk->editor, WHOLE, "grass"), ==, 0);
    g_assert_null(ex_document_get_undo_label(desk->editor->document));
}

static void hold_until_changed(ExEditor *editor, const char *tool, ExPoint at)
{
    const int before = hands_elevation(editor, at);

    hands_click(tool);
    hands_point_at_tile(editor, at);
    hands_do("mousedown 1");
    AWAIT(hands_elevation(editor, at) != before);
    hands_do("mouseup 1");
}

static void test_elevation_tools(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExRect rough = {36, 16, 5, 5};
    int lowest = 0;
    int highest = 0;

    hands_do("key 2 e");
    hands_click_tile(editor, (ExPoint){27, 24});
    g_assert_cmpint(hands_elevation(editor, (ExPoint){31, 24}), ==, 12);
    g_assert_cmpint(hands_elevation(editor, (ExPoint){32, 24}), ==, 0);

    hands_click("Ramp");
    hands_drag_tiles(editor, (ExPoint){37, 24}, (ExPoint){31, 24});
    for (int x = 31; x <= 37; x++)
        g_assert_cmpint(hands_elevation(editor, (ExPoint){x, 24}), ==, (37 - x) * 2);

    hold_until_changed(editor, "Smooth", (ExPoint){27, 28});
    g_assert_cmpint(hands_elevation(editor, (ExPoint){27, 28}), <, 12);
    hold_until_changed(editor, "Lower", (ExPoint){39, 30});
    g_assert_cmpint(hands_elevation(editor, (ExPoint){39, 30}), <, 0);

    hands_click("Flatten");
    hands_drag_tiles(editor, (ExPoint){26, 22}, (ExPoint){26, 17});
    g_assert_cmpint(hands_elevation(editor, (ExPoint){26, 17}), >, 6);

    hands_click("Roughen");
    hands_fill_in("Strength", "10");
    hands_click_tile(editor, (ExPoint){38, 18});
    EX_FOREACH_TILE (at, rough) {
        lowest = MIN(lowest, hands_elevation(editor, at));
        highest = MAX(highest, hands_elevation(editor, at));
    }
    g_assert_cmpint(highest - lowest, >=, 2);
}

static void test_features_are_placed_scattered_and_erased(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_click("Features");
    hands_click("Boulder");
    hands_click_tile(editor, (ExPoint){30, 24});
    g_assert_cmpint(hands_count(editor, (ExRect){30, 24, 1, 1}, "boulder"), ==, 1);

    hands_click("Scatter");
    hands_click("Bush");
    hands_fill_in("Density", "50");
    hands_click_tile(editor, (ExPoint){30, 24});
    g_assert_cmpint(hands_count(editor, WHOLE, "boulder"), ==, 1);
    g_assert_cmpint(hands_count(editor, WHOLE, "bush"), >, 2);
    g_assert_cmpint(hands_count(editor, WHOLE, "bush"), <, 35);

    hands_click("Erase Features");
    hands_click_tile(editor, (ExPoint){30, 24});
    g_assert_cmpint(hands_count(editor, WHOLE, "bush") + hands_count(editor, WHOLE, "boulder"), ==, 0);
}

static const ExPlacement *placement(ExEditor *editor, int32_t id)
{
    return ex_mission_find_placement(ex_editor_get_mission(editor), id);
}

static void test_characters_are_moved_turned_and_deleted(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4");
    hands_click("Sheep");
    hands_click_tile(editor, (ExPoint){28, 24});
    hands_click_tile(editor, (ExPoint){30, 24});
    hands_click_tile(editor, (ExPoint){38, 28});
    hands_click_here();
    hands_find("Someone is standing there already");
    g_assert_cmpuint(ex_editor_get_mission(editor)->characters->len, ==, 3);

    hands_click("Select and Move");
    hands_drag_tiles(editor, (ExPoint){26, 21}, (ExPoint){32, 26});
    hands_find("2 Characters");
    hands_drag_tiles(editor, (ExPoint){28, 24}, (ExPoint){29, 20});
    g_assert_cmpint(placement(editor, 1)->x, ==, 29);
    g_assert_cmpint(placement(editor, 2)->x, ==, 31);
    g_assert_cmpint(placement(editor, 2)->y, ==, 20);

    hands_click("Face");
    hands_click_tile(editor, (ExPoint){40, 20});
    g_assert_cmpint(placement(editor, 1)->facing, ==, 4);
    g_assert_cmpint(placement(editor, 3)->facing, ==, EX_FACING_SOUTH);

    hands_fill_in("Health", "40");
    g_assert_cmpint(placement(editor, 1)->health, ==, 40);
    g_assert_cmpint(placement(editor, 2)->health, ==, 40);

    hands_click("Delete Characters");
    hands_do("key Delete");
    g_assert_null(placement(editor, 1));
    hands_click_tile(editor, (ExPoint){38, 28});
    g_assert_cmpuint(ex_editor_get_mission(editor)->characters->len, ==, 0);
    hands_do("key ctrl+z ctrl+z");
    g_assert_cmpint(placement(editor, 2)->health, ==, 40);
}

static void test_only_the_players_people_take_orders(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4");
    hands_click_tile(editor, (ExPoint){28, 24});
    hands_click("Egyptian spearman");
    hands_click_tile(editor, (ExPoint){30, 24});
    hands_click("Play");
    hands_drag_tiles(editor, (ExPoint){32, 21}, (ExPoint){26, 26});
    g_assert_cmpuint(ex_play_get_selection(editor->play)->len, ==, 1);

    hands_do("key Escape");
    g_assert_cmpuint(ex_play_get_selection(editor->play)->len, ==, 0);
    hands_click_tile(editor, (ExPoint){28, 24});
    hands_point_at_tile(editor, (ExPoint){28, 26});
    hands_do("click 3");
    hands_click("Go Here");
    AWAIT(ex_place_get_occupant(ex_editor_get_world(editor)->place, (ExPoint){28, 26}));

    hands_do("key Escape Escape");
    hands_click("Back to Editing");
    AWAIT(!editor->play);
    g_assert_cmpint(placement(editor, 1)->y, ==, 24);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/tiles/brushes-paint-their-shapes", test_brushes_paint_their_shapes);
    hands_add_test("/ui/tiles/rectangle-fill-pick-and-tint", test_rectangle_fill_pick_and_tint);
    hands_add_test("/ui/tiles/escape-calls-off-a-stroke", test_escape_calls_off_a_stroke);
    hands_add_test("/ui/elevation/each-tool-shapes-the-ground", test_elevation_tools);
    hands_add_test("/ui/features/are-placed-scattered-and-erased",
                   test_features_are_placed_scattered_and_erased);
    hands_add_test("/ui/characters/are-moved-turned-and-deleted",
                   test_characters_are_moved_turned_and_deleted);
    hands_add_test("/ui/play/only-the-players-people-take-orders", test_only_the_players_people_take_orders);
    return g_test_run();
}
