/* The Pictures mode. */
#include "document/console.h"
#include "modes/pictures.h"
#include "support/tile-sheets.h"
#include "ui/hands.h"

static void add_sheet(const Desk *desk)
{
    const ExEditor *editor = desk->editor;

    ex_test_write_tile_sheet(desk->folder,
                             &(ExTileSheet){.picture = "art/town.png", .tile_width = 32, .tile_height = 32});
    g_assert_true(ex_console_run(editor->document, editor->registry, editor->chapter, "test",
                                 "add('types/own', 'tile_sheets', {id = 'town', picture = 'art/town.png'})",
                                 NULL, NULL, NULL));
}

static bool has(const Desk *desk, ExPoint at, guint column, guint row)
{
    const ExPictureLayer *layer = ex_pictures_get_layer(desk->editor);
    const ExLayerCell cell = layer ? ex_picture_layer_get_cell(layer, at) : EX_NO_CELL;

    return cell.sheet != EX_NO_SHEET && cell.column == column && cell.row == row;
}

static void test_stamping(Desk *desk, gconstpointer unused)
{
    hands_do("key shift+p");
    hands_find("Import a Tile Sheet…");
    add_sheet(desk);

    hands_find("Reloaded art/town.png");

    const ExTerrain *terrain = desk->editor->terrain;
    GtkWidget *picker = hands_find("Tiles of the Sheet");
    AWAIT(gtk_widget_get_width(picker) > 0);
    hands_point(picker, 10, 10);
    hands_do("mousedown 1");
    hands_point(picker, 70, 70);
    hands_do("mouseup 1");
    AWAIT(ex_cell_count(ex_pictures_get_tiles(desk->editor)) == 4);
    hands_drag_tiles(desk->editor, (ExPoint){29, 22}, (ExPoint){32, 22});
    AWAIT(has(desk, (ExPoint){29, 22}, 0, 0) && has(desk, (ExPoint){31, 22}, 0, 0) &&
          has(desk, (ExPoint){32, 23}, 1, 1));
    AWAIT(hands_look_at(desk->editor, ex_tile_get_centre((ExPoint){30, 23})) == ex_test_get_tile_color(1, 1));
    g_assert_true(desk->editor->terrain == terrain);
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(picker)));

    /* The other button picks two tiles, which X then flips. */
    hands_point_at_tile(desk->editor, (ExPoint){29, 23});
    hands_do("mousedown 3");
    hands_point_at_tile(desk->editor, (ExPoint){30, 23});
    hands_do("mouseup 3 key x");
    hands_click_tile(desk->editor, (ExPoint){29, 26});
    AWAIT(has(desk, (ExPoint){29, 26}, 1, 1) && has(desk, (ExPoint){30, 26}, 0, 1));
    hands_do("key ctrl+z key ctrl+z");
    AWAIT(terrain->map->layers->len == 0);
}

static void test_layers(Desk *desk, gconstpointer unused)
{
    add_sheet(desk);
    hands_do("key shift+p");
    hands_click("Add Layer");
    hands_find("Layer 1");
    hands_click("Add Layer");
    hands_find("Layer 2");
    hands_fill_in("Name", "Roofs");
    hands_click("Show Roofs");
    AWAIT(!ex_pictures_get_layer(desk->editor)->visible);
    hands_click("Lower Layer");
    AWAIT(ex_pictures_get_layer(desk->editor) == g_ptr_array_index(desk->editor->terrain->map->layers, 0));
    hands_click("Delete Layer");
    AWAIT(!hands_look_for("Show Roofs"));

    gtk_widget_grab_focus(hands_find("Tiles of the Sheet"));
    hands_do("key Down key shift+Right key shift+Right");
    AWAIT(ex_pictures_get_tiles(desk->editor).width == 3);
    hands_click("Animate the Chosen Tiles");
    hands_find("Make This Tile Still");
    g_assert_cmpuint(
        ex_tile_sheet_find_animation(ex_pictures_get_sheet(desk->editor), (ExPoint){0, 1})->frames->len, ==,
        3);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/pictures/a-block-of-a-sheet-is-stamped-picked-and-flipped", test_stamping);
    hands_add_test("/pictures/layers-are-arranged-and-tiles-are-animated", test_layers);
    return g_test_run();
}
