/* Buildings and patches on the editor's canvas, and in its inspector. */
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

static void test_inspector(Desk *desk, gconstpointer unused)
{
    const ExMap *map = desk->editor->terrain->map;

    hands_click("Map");
    hands_click("Add");
    AWAIT(map->buildings->len == 1);
    hands_fill_in("Id", "home");
    AWAIT(ex_stamps_find_site(&desk->editor->terrain->stamps, "home", NULL));
    hands_click("Add");
    AWAIT(ex_stamps_find_site(&desk->editor->terrain->stamps, "building-2", NULL));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/buildings/one-shows-on-the-canvas-until-it-is-undone", test_placing);
    hands_add_test("/buildings/the-canvas-shows-the-patches-that-are-on-at-the-start", test_patch);
    hands_add_test("/buildings/the-inspector-adds-and-names-them", test_inspector);
    return g_test_run();
}
