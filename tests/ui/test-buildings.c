/* The Buildings mode, and buildings and patches on the canvas. */
#include "document/console.h"
#include "ui/hands.h"

static void edit(const Desk *desk, const char *script)
{
    const ExEditor *editor = desk->editor;

    g_assert_true(ex_console_run(editor->document, editor->registry, editor->chapter, "test", script, NULL,
                                 NULL, NULL));
}

static bool is_dark(const Desk *desk, ExPoint tile)
{
    return (hands_look_at(desk->editor, ex_tile_get_centre(tile)) >> 8 & 0xff) < 0x80;
}

static void test_placing(Desk *desk, gconstpointer unused)
{
    const ExPoint roof = {31, 23};

    AWAIT(!is_dark(desk, roof));
    edit(desk, "place_building('tent', 30, 23)");
    AWAIT(is_dark(desk, roof));
    hands_do("key ctrl+z");
    AWAIT(!is_dark(desk, roof));
}

static void test_patch(Desk *desk, gconstpointer unused)
{
    const ExPoint roof = {31, 23};

    edit(desk,
         "add('missions/start', 'patches', {id = 'camp'}) place_building('tent', 30, 23, {patch = 'camp'})");
    g_assert_false(ex_terrain_get_tile(desk->editor->terrain, roof).building);
    edit(desk, "set('missions/start/patches/camp', {on = true})");
    AWAIT(is_dark(desk, roof));
    hands_do("key ctrl+z");
    AWAIT(!is_dark(desk, roof));
}

static const ExBuilding *get_first(const Desk *desk)
{
    return g_ptr_array_index(desk->editor->terrain->map->buildings, 0);
}

static void test_mode(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const GPtrArray *buildings = editor->terrain->map->buildings;

    hands_click("Buildings");
    hands_click_tile(editor, (ExPoint){30, 22});
    AWAIT(buildings->len == 1);
    g_assert_true(ex_terrain_is_wall(editor->terrain, (ExPoint){28, 21}));
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);

    hands_click_tile(editor, (ExPoint){32, 23});
    hands_find("“tent-1” is in the way");
    g_assert_cmpuint(buildings->len, ==, 1);

    hands_do("key s");
    hands_drag_tiles(editor, (ExPoint){30, 22}, (ExPoint){32, 25});
    AWAIT(get_first(desk)->x == 30 && get_first(desk)->y == 24 && !editor->gesture.tool);
    g_assert_false(ex_terrain_is_wall(editor->terrain, (ExPoint){28, 21}));
    hands_do("key r");
    AWAIT(get_first(desk)->rotation == 90);
    g_assert_true(ex_terrain_is_wall(editor->terrain, (ExPoint){33, 27}));

    hands_do("key Delete");
    AWAIT(buildings->len == 0);
    g_assert_false(ex_terrain_is_wall(editor->terrain, (ExPoint){33, 27}));
    hands_do("key ctrl+z key ctrl+z key ctrl+z");
    AWAIT(buildings->len == 1 && get_first(desk)->x == 28);
}

static void test_interiors(Desk *desk, gconstpointer unused)
{
    const ExVector floor = ex_tile_get_centre((ExPoint){32, 24});

    edit(desk, "place_building('tent', 30, 23)");
    AWAIT(is_dark(desk, (ExPoint){31, 23}));

    const uint32_t roof = hands_look_at(desk->editor, floor);
    hands_do("key 6 key s key i");
    AWAIT(hands_look_at(desk->editor, floor) != roof);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/buildings/one-shows-on-the-canvas-until-it-is-undone", test_placing);
    hands_add_test("/buildings/the-canvas-shows-the-patches-that-are-on-at-the-start", test_patch);
    hands_add_test("/buildings/one-is-placed-refused-moved-turned-and-removed", test_mode);
    hands_add_test("/buildings/the-interior-view-takes-the-roof-off", test_interiors);
    return g_test_run();
}
