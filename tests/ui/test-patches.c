/* The Patches mode, and the other modes while a patch is open. */
#include "modes/patches.h"
#include "ui/hands.h"

#define BANNER "Editing the patch “way”, not the map"

static bool shows_grass(const Desk *desk, ExPoint at)
{
    const ExTerrain *terrain = desk->editor->terrain;

    return g_str_equal(terrain->grounds[ex_terrain_get_tile(terrain, at).ground]->id, "grass");
}

static void test_painting(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const uint64_t map = ex_record_hash(&ex_map_record, editor->terrain->map, 0);
    const ExPoint west = {28, 24};
    const ExPoint east = {35, 24};

    hands_do("key shift+t");
    hands_click("Add Patch");
    hands_fill_in("Id", "way");
    hands_find(BANNER);
    hands_check_names(GTK_WIDGET(desk->window));
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    hands_do("key 1 key r");
    hands_drag_tiles(editor, west, east);
    AWAIT(ex_patches_get_open(editor)->tiles->len == 1 && shows_grass(desk, west));
    hands_do("key t");
    hands_click_tile(editor, west);
    hands_find("A patch holds no tints or variations. Close it to paint those on the map.");
    g_assert_false(ex_patches_may_edit_map(editor));

    hands_click("Done");
    AWAIT(!shows_grass(desk, west) && !hands_look_for(BANNER));
    hands_do("key shift+t");
    hands_click_tile(editor, west);
    hands_find(BANNER);
    hands_do("key e");
    hands_click_tile(editor, east);
    AWAIT(!editor->gesture.tool && !shows_grass(desk, east) && shows_grass(desk, west));
    hands_do("key ctrl+z");
    AWAIT(shows_grass(desk, east));

    /* Regions belong to the map. */
    hands_click("Preview When Closed");
    ex_editor_set_mode(editor, &ex_regions_mode);
    g_assert_null(ex_patches_get_open(editor));
    g_assert_true(shows_grass(desk, west));
    g_assert_cmphex(ex_record_hash(&ex_map_record, editor->terrain->map, 0), ==, map);
}

static void test_escape(Desk *desk, gconstpointer unused)
{
    const ExPoint middle = {32, 24};

    ex_patches_add(desk->editor);
    hands_point_at_tile(desk->editor, middle);
    hands_do("mousedown 1");
    AWAIT(shows_grass(desk, middle));
    hands_do("key Escape mouseup 1");
    AWAIT(!shows_grass(desk, middle));
    g_assert_cmpuint(ex_patches_get_open(desk->editor)->tiles->len, ==, 0);
}

static void test_buildings(Desk *desk, gconstpointer unused)
{
    const GPtrArray *on_map = desk->editor->terrain->map->buildings;

    hands_do("key 6");
    hands_click_tile(desk->editor, (ExPoint){28, 21});
    AWAIT(on_map->len == 1 && !desk->editor->gesture.tool);
    ex_patches_add(desk->editor);
    hands_click_tile(desk->editor, (ExPoint){35, 26});

    const GPtrArray *in_patch = ex_patches_get_open(desk->editor)->buildings;
    AWAIT(in_patch->len == 1);
    g_assert_cmpuint(on_map->len, ==, 1);
    g_assert_false(ex_record_same_key(&ex_building_record, on_map->pdata[0], in_patch->pdata[0]));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/patches/the-ordinary-tools-paint-the-open-one-and-not-the-map", test_painting);
    hands_add_test("/patches/a-stroke-shows-at-once-and-escape-takes-it-back", test_escape);
    hands_add_test("/patches/a-building-goes-into-the-open-one-under-an-id-of-its-own", test_buildings);
    return g_test_run();
}
