/* Crowds, boats and the margin in the Characters mode. The view starts on tile (32, 24). */
#include "ui/hands.h"

static const ExPlacement *placement(ExEditor *editor, int32_t id)
{
    return ex_mission_find_placement(ex_editor_get_mission(editor), id);
}

static guint count_type(ExEditor *editor, const char *id)
{
    const ExWorld *world = ex_editor_get_world(editor);
    guint count = 0;

    for (guint slot = 0; slot < world->place->characters->len; slot++)
        count += g_str_equal(ex_world_get_type(world, ex_place_get_character(world->place, slot))->id, id);
    return count;
}

static void assert_area(ExEditor *editor, ExRect area)
{
    const ExPlacement *crowd = placement(editor, 1);

    g_assert_cmpint(crowd->x, ==, area.x);
    g_assert_cmpint(crowd->y, ==, area.y);
    g_assert_cmpint(crowd->width, ==, area.width);
    g_assert_cmpint(crowd->height, ==, area.height);
}

/* From the top left corner of one tile to that of another. */
static void drag_corners(ExEditor *editor, ExPoint from, ExPoint to)
{
    const ExVector start = ex_camera_to_view(ex_view_get_camera(editor->view), ex_tile_get_corner(from));
    const ExVector end = ex_camera_to_view(ex_view_get_camera(editor->view), ex_tile_get_corner(to));

    hands_point(GTK_WIDGET(editor->view), start.x + 2, start.y + 2);
    hands_do("mousedown 1");
    hands_point(GTK_WIDGET(editor->view), end.x + 2, end.y + 2);
    hands_do("mouseup 1");
}

static void test_dragging_places_one_record(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4");
    hands_click("Sheep");
    hands_do("key c");
    hands_click("Add");
    hands_fill_in("Share", "25");
    hands_drag_tiles(editor, (ExPoint){35, 27}, (ExPoint){26, 20});
    hands_find("Crowd 1");
    assert_area(editor, (ExRect){26, 20, 10, 8});
    g_assert_cmpint(placement(editor, 1)->count, ==, 40);
    g_assert_cmpuint(count_type(editor, "israelite"), ==, 10);
    g_assert_cmpuint(count_type(editor, "sheep"), ==, 30);

    hands_do("key ctrl+z");
    g_assert_false(ex_campaign_is_modified(editor->campaign));
}

static void test_adding_to_the_mix(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4 c");
    hands_click("Add");
    hands_click("Add");
    hands_drag_tiles(editor, (ExPoint){35, 27}, (ExPoint){26, 20});
    hands_find("Crowd 1");
    g_assert_cmpuint(count_type(editor, "israelite"), ==, 32);
    g_assert_cmpuint(count_type(editor, "israelite_woman"), ==, 4);

    hands_do("key s");
    hands_click("Add");
    AWAIT(count_type(editor, "elder") == 4);
}

static void test_too_many_are_refused(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4");
    hands_click_tile(editor, (ExPoint){27, 21});
    hands_click("Place Crowd");
    GtkWidget *density = hands_find("Density (%)");
    g_assert_true(gtk_widget_is_sensitive(density));
    hands_fill_in("Count", "16");
    AWAIT(!gtk_widget_is_sensitive(density));
    hands_drag_tiles(editor, (ExPoint){26, 20}, (ExPoint){29, 23});
    hands_find("A crowd of 16 does not fit: there is room for 15");
    g_assert_null(placement(editor, 2));

    hands_drag_tiles(editor, (ExPoint){26, 20}, (ExPoint){30, 23});
    hands_click("Select and Move");
    hands_fill_in("Crowd count", "20");
    hands_find("A crowd of 20 does not fit: there is room for 19");
    hands_fill_in("Crowd count", "500");
    hands_find("A crowd of 500 does not fit: there is room for 19");
    hands_fill_in("Crowd count", "19");
    g_assert_cmpuint(count_type(editor, "israelite"), ==, 20);
}

static void test_moving_and_resizing(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4");
    hands_click("Sheep");
    hands_do("key c");
    hands_drag_tiles(editor, (ExPoint){26, 20}, (ExPoint){31, 23});
    drag_corners(editor, (ExPoint){32, 24}, (ExPoint){28, 28});
    assert_area(editor, (ExRect){26, 20, 2, 8});

    hands_do("key s");
    drag_corners(editor, (ExPoint){26, 20}, (ExPoint){26, 26});
    hands_find("A crowd of 12 does not fit: there is room for 4");
    drag_corners(editor, (ExPoint){26, 20}, (ExPoint){24, 22});
    assert_area(editor, (ExRect){24, 22, 4, 6});
    hands_drag_tiles(editor, (ExPoint){25, 24}, (ExPoint){27, 23});
    assert_area(editor, (ExRect){26, 21, 4, 6});
    hands_do("key ctrl+z ctrl+z");
    assert_area(editor, (ExRect){26, 20, 2, 8});

    hands_click("Add");
    hands_fill_in("Share", "50");
    g_assert_cmpuint(count_type(editor, "israelite"), ==, 6);
}

static void test_painting_under_a_crowd(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4 c");
    hands_drag_tiles(editor, (ExPoint){26, 20}, (ExPoint){35, 27});
    const ExPoint held =
        ex_character_get_tile(ex_place_get_character(ex_editor_get_world(editor)->place, 20));

    hands_do("key 3");
    hands_click("Boulder");
    hands_click_tile(editor, held);
    g_assert_null(ex_place_get_occupant(ex_editor_get_world(editor)->place, held));
    g_assert_cmpuint(count_type(editor, "israelite"), ==, 40);
}

static void test_boats_and_the_margin(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4");
    ex_view_look_at(editor->view, ex_tile_get_centre((ExPoint){3, 3}), 1);
    hands_click_tile(editor, (ExPoint){-1, -1});
    hands_find("That is off the map");
    hands_click_tile(editor, (ExPoint){-1, 4});
    g_assert_nonnull(ex_place_get_occupant(ex_editor_get_world(editor)->place, (ExPoint){-1, 4}));

    ex_editor_set_choice(editor, "boat");
    hands_click_tile(editor, (ExPoint){3, 3});
    hands_find("It needs water");
    g_assert_null(placement(editor, 2));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/crowds/one-drag-places-one-mixed-record", test_dragging_places_one_record);
    hands_add_test("/ui/crowds/each-addition-to-the-mix-is-a-new-type", test_adding_to_the_mix);
    hands_add_test("/ui/crowds/too-many-are-refused-by-tool-and-inspector", test_too_many_are_refused);
    hands_add_test("/ui/crowds/are-resized-moved-and-mixed", test_moving_and_resizing);
    hands_add_test("/ui/crowds/make-way-for-what-is-painted-under-them", test_painting_under_a_crowd);
    hands_add_test("/ui/characters/may-wait-in-the-margin-and-boats-need-water", test_boats_and_the_margin);
    return g_test_run();
}
