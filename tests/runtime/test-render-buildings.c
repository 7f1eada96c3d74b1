/* Buildings, as they are drawn. */
#include "render/buildings.h"
#include "studio.h"

#include <glib/gstdio.h>

enum {
    EXTERIOR = 0xff0000,
    BACK = 0x00ff00,
    FRONT = 0x0000ff,
    POST = 0xffff00,
};

static void write_picture(const Studio *studio, const char *name, int width, int height, uint32_t color)
{
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    g_autofree char *path = g_build_filename(studio->stage->folder, name, NULL);

    gdk_pixbuf_fill(picture, color << 8 | 0xff);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
}

/* A house of plain colours on the tiles from (8, 6) to (12, 9), 40 pixels high, with a porch cut out of its
 * south side and a door at (10, 8). Its front is the last 76 pixels. A post is 48 wide and 44 high, and a
 * mast 120. */
static void build_house(const Studio *studio)
{
    write_picture(studio, "exterior.png", 160, 168, EXTERIOR);
    write_picture(studio, "back.png", 160, 168, BACK);
    write_picture(studio, "front.png", 160, 76, FRONT);
    write_picture(studio, "post.png", 48, 44, POST);
    write_picture(studio, "mast.png", 96, 120, POST);
    ex_test_stage_add_types(
        studio->stage,
        "{\"sprites\": [{\"id\": \"exterior\", \"picture\": \"exterior.png\"},"
        "{\"id\": \"back\", \"picture\": \"back.png\"},"
        "{\"id\": \"front\", \"picture\": \"front.png\", \"anchor\": [0, -92]},"
        "{\"id\": \"post\", \"picture\": \"post.png\", \"anchor\": [24, 44]},"
        "{\"id\": \"mast\", \"picture\": \"mast.png\", \"anchor\": [48, 120]}],"
        "\"characters\": [{\"id\": \"post\", \"stand\": \"post\"}],"
        "\"features\": [{\"id\": \"mast\", \"sprite\": \"mast\"}],"
        "\"buildings\": [{\"id\": \"house\", \"exterior\": \"exterior\", \"interior_back\": \"back\", "
        "\"interior_front\": \"front\", \"offset\": [-16, -56], \"color\": \"#0000ff\", \"plan\": ["
        "{\"tiles\": \"#####\"}, {\"tiles\": \"#...#\"}, {\"tiles\": \"##.##\"}, {\"tiles\": \"##-##\"}]}]}");
    ex_test_stage_add_building(studio->stage, "{\"id\": \"house\", \"type\": \"house\", \"x\": 8, \"y\": 6}");
}

/* Of the pixel @east and @up from the centre of a tile. */
static uint32_t colour_at(const GdkPixbuf *picture, ExPoint tile, int east, int up)
{
    const Colour colour = mean_colour(
        picture, (ExRect){tile.x * EX_TILE_PIXELS + 16 + east, tile.y * EX_TILE_PIXELS + 16 - up, 1, 1});

    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | (uint32_t)colour.blue;
}

static GdkPixbuf *photograph_post(Studio *studio, ExPoint tile)
{
    g_clear_pointer(&studio->stage->session, ex_session_free);
    ex_test_stage_run(studio->stage, "spawn{type = 'post', x = %d, y = %d}", tile.x, tile.y);
    return studio_photograph(studio, studio_camera(studio, 1));
}

static void test_wide_art(Studio *studio, gconstpointer flavour)
{
    write_picture(studio, "wall.png", 1500, 44, POST);
    ex_test_stage_add_types(
        studio->stage,
        "{\"sprites\": [{\"id\": \"wall\", \"picture\": \"wall.png\", \"anchor\": [1200, 44]}],"
        "\"characters\": [{\"id\": \"post\", \"stand\": \"wall\"}]}");

    g_autoptr(GdkPixbuf) picture = photograph_post(studio, (ExPoint){12, 8});
    for (int x = 0; x < 21; x++)
        g_assert_cmphex(colour_at(picture, (ExPoint){x, 8}, 0, 20), ==, POST);
}

static void test_depth(Studio *studio, gconstpointer flavour)
{
    static const struct {
        const char *where;
        ExPoint tile;
        int east, up;
        uint32_t colour;
    } cases[] = {
        {"behind, at the feet", {10, 5}, 0, 12, EXTERIOR},
        {"behind, above the roof", {10, 5}, 0, 34, POST},
        {"in front", {9, 10}, 0, 34, POST},
        {"in the porch", {10, 9}, 0, 34, POST},
        {"to the west, at the feet", {7, 7}, 23, 12, EXTERIOR},
        {"to the east, at the feet", {13, 7}, -23, 12, EXTERIOR},
        {"past the corner", {7, 10}, 23, 34, POST},
        {"inside", {9, 7}, 0, 20, POST},
        {"inside, where the back is bare", {9, 7}, 64, 20, BACK},
        {"in the doorway, at the feet", {10, 8}, 0, 12, FRONT},
        {"in the doorway, at the head", {10, 8}, 0, 36, POST},
    };

    build_house(studio);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GdkPixbuf) picture = photograph_post(studio, cases[i].tile);

        g_test_message("%s", cases[i].where);
        g_assert_cmphex(colour_at(picture, cases[i].tile, cases[i].east, cases[i].up), ==, cases[i].colour);
    }
}

static void test_others_while_open(Studio *studio, gconstpointer flavour)
{
    build_house(studio);
    ex_test_stage_run(studio->stage,
                      "for _, y in ipairs{5, 7, 10} do spawn{type = 'post', x = 11, y = y} end");

    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, 1));
    g_assert_cmphex(colour_at(picture, (ExPoint){11, 5}, 0, 12), ==, BACK);
    g_assert_cmphex(colour_at(picture, (ExPoint){11, 10}, 0, 34), ==, POST);
}

static void test_trees(Studio *studio, gconstpointer flavour)
{
    build_house(studio);
    ex_test_stage_set_feature(studio->stage, (ExPoint){7, 8}, "mast");
    ex_test_stage_set_feature(studio->stage, (ExPoint){12, 5}, "mast");

    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, 1));
    /* Its crown overhangs the roof, while its foot is behind the wall. */
    g_assert_cmphex(colour_at(picture, (ExPoint){7, 8}, 30, 90), ==, POST);
    g_assert_cmphex(colour_at(picture, (ExPoint){7, 8}, 30, 12), ==, EXTERIOR);
    g_assert_cmphex(colour_at(picture, (ExPoint){12, 5}, 0, 12), ==, EXTERIOR);
}

static void test_neighbours(Studio *studio, gconstpointer flavour)
{
    build_house(studio);
    ex_test_stage_add_building(studio->stage,
                               "{\"id\": \"behind\", \"type\": \"house\", \"x\": 8, \"y\": 2}");

    g_autoptr(GdkPixbuf) picture = photograph_post(studio, (ExPoint){9, 3});
    g_assert_cmphex(colour_at(picture, (ExPoint){8, 5}, 0, 0), ==, EXTERIOR);
    g_assert_cmphex(colour_at(picture, (ExPoint){8, 4}, 0, 0), ==, FRONT);
}

static void test_leaving(Studio *studio, gconstpointer flavour)
{
    build_house(studio);

    ExWorld *world = ex_test_stage_run(studio->stage, "move(spawn{type = 'post', x = 10, y = 8}, 10, 9)");
    for (int i = 0; i < 3; i++)
        ex_world_tick(world);
    g_assert_cmpint(ex_place_get_character(world->place, 0)->y, ==, 9);

    g_autoptr(GdkPixbuf) stepping = studio_photograph(studio, studio_camera(studio, 1));
    for (int i = 0; i < 20; i++)
        ex_world_tick(world);

    g_autoptr(GdkPixbuf) outside = studio_photograph(studio, studio_camera(studio, 1));
    g_assert_cmphex(colour_at(stepping, (ExPoint){8, 6}, 0, 0), ==, BACK);
    g_assert_cmphex(colour_at(outside, (ExPoint){8, 6}, 0, 0), ==, EXTERIOR);
}

static void test_no_seams(Studio *studio, gconstpointer flavour)
{
    static const double zooms[] = {0.375, 0.8125, 1, 1.375};

    build_house(studio);
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        const double tile = zooms[i] * EX_TILE_PIXELS;
        g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, zooms[i]));
        const Colour roof = mean_colour(
            picture, (ExRect){(int)(8.5 * tile), (int)(5.5 * tile), (int)(4 * tile), (int)(4 * tile)});

        g_assert_cmpfloat(roof.green, ==, 0);
    }
}

static void test_from_afar(Studio *studio, gconstpointer flavour)
{
    build_house(studio);

    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, 0.125));
    const Colour roof = mean_colour(picture, (ExRect){9 * 4, 7 * 4, 12, 4});
    g_assert_cmpfloat(roof.blue, >, roof.red + 150);
}

static void test_missing_art(Studio *studio, gconstpointer flavour)
{
    g_autofree char *path = g_build_filename(studio->stage->folder, "exterior.png", NULL);

    build_house(studio);
    g_assert_cmpint(g_remove(path), ==, 0);
    ex_test_stage_add_building(studio->stage, "{\"id\": \"lost\", \"type\": \"lost\", \"x\": 2, \"y\": 2}");

    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, 1));
    g_assert_cmphex(colour_at(picture, (ExPoint){8, 6}, -16, 60), ==, 0xc040c0);
    g_assert_cmphex(colour_at(picture, (ExPoint){2, 2}, 0, 4), ==, 0xc040c0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    studio_add_test("/render/buildings/a-character-is-in-order-from-every-side", test_depth);
    studio_add_test("/render/buildings/those-outside-stay-in-order-while-it-is-open", test_others_while_open);
    studio_add_test("/render/buildings/a-tree-beside-overhangs-the-roof", test_trees);
    studio_add_test("/render/buildings/the-southern-covers-the-northern", test_neighbours);
    studio_add_test("/render/buildings/it-stays-open-until-the-last-has-stepped-out", test_leaving);
    studio_add_test("/render/buildings/slices-leave-no-seams", test_no_seams);
    studio_add_test("/render/buildings/art-wider-than-the-first-atlas-is-whole", test_wide_art);
    studio_add_test("/render/buildings/from-afar-one-is-its-colour", test_from_afar);
    studio_add_test("/render/buildings/missing-art-is-a-marker", test_missing_art);
    return g_test_run();
}
