/* How picture layers are drawn. */
#include "studio.h"
#include "support/tile-sheets.h"

#include <math.h>

enum {
    SMALL = 1, /* these two sheets are on every layer */
    ODD
};

static void add_sheets(const Studio *studio)
{
    static const char *const ids[] = {"small", "odd"};

    ex_test_stage_add_types(studio->stage, "{\"tile_sheets\": [{\"id\": \"small\", \"picture\": "
                                           "\"art/small.png\", \"tile_width\": 16, \"tile_height\": 16,"
                                           "\"margin\": 1, \"spacing\": 2, \"animations\": [{\"tile\": [3, "
                                           "0], \"frames\": [{\"tile\": [3, 0], \"ms\": 100},"
                                           "{\"tile\": [3, 1], \"ms\": 300}]}]},"
                                           "{\"id\": \"odd\", \"picture\": \"art/odd.png\", \"tile_width\": "
                                           "50, \"tile_height\": 22, \"spacing\": 1}]}");
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        ex_test_write_tile_sheet(
            studio->stage->folder,
            ex_campaign_find(studio->stage->campaign, &ex_tile_sheet_record, ids[i], NULL));
}

static ExPictureLayer *add_layer(const Studio *studio)
{
    ExPictureLayer *layer = ex_record_new(&ex_picture_layer_record);

    if (studio->stage->map->layers->len == 0)
        add_sheets(studio);
    layer->id = g_strdup_printf("layer-%u", studio->stage->map->layers->len);
    g_ptr_array_add(layer->sheets, g_strdup("small"));
    g_ptr_array_add(layer->sheets, g_strdup("odd"));
    g_ptr_array_add(studio->stage->map->layers, layer);
    return layer;
}

static void fill(ExPictureLayer *layer, ExRect area, ExLayerCell cell)
{
    EX_FOREACH_TILE (at, area)
        ex_picture_layer_set_cell(layer, at, cell);
}

static bool shows(const GdkPixbuf *picture, ExRect pixels, uint32_t color)
{
    const Colour mean = mean_colour(picture, pixels);

    return fabs(mean.red - (color >> 16)) < 2 && fabs(mean.green - (color >> 8 & 0xff)) < 2 &&
           fabs(mean.blue - (color & 0xff)) < 2;
}

static GdkPixbuf *draw(Studio *studio, ExCamera camera, int64_t time_ms)
{
    g_autoptr(ExTerrain) terrain = ex_terrain_new(studio->stage->campaign, studio->stage->map);
    g_auto(ExFrame) frame = ex_frame_start(terrain, camera);

    frame.time_ms = time_ms;
    return studio_draw(studio, &frame);
}

static void test_seams(Studio *studio, gconstpointer flavour)
{
    static const double zooms[] = {0.03, 0.11, 0.37, 0.5, 0.83, 1, 1.21, 1.7, 2, 3.3};
    ExPictureLayer *layer = add_layer(studio);

    fill(layer, (ExRect){0, 0, 24, 16}, (ExLayerCell){.sheet = SMALL, .column = 1, .row = 1});
    fill(layer, (ExRect){9, 0, 7, 16},
         (ExLayerCell){.sheet = ODD, .column = 1, .row = 1, .flips = EX_FLIP_DIAGONAL});
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        ExCamera camera = studio_camera(studio, zooms[i]);

        camera.width = MIN(camera.width - 2, 400);
        camera.height = MIN(camera.height - 2, 300);
        camera.centre.x += 0.3;
        g_autoptr(GdkPixbuf) picture = draw(studio, camera, 0);
        g_autoptr(GdkPixbuf) plain = gdk_pixbuf_copy(picture);
        gdk_pixbuf_fill(plain, ex_test_get_tile_color(1, 1) << 8 | 0xff);
        g_assert_cmpint(count_differences(picture, plain, (ExRect){0}, 1), ==, 0);
    }
}

static void test_flips(Studio *studio, gconstpointer flavour)
{
    /* Where the top right quarter goes, by the bits of ExFlips. */
    static const ExPoint quarters[] = {{1, 0}, {0, 0}, {1, 1}, {0, 1}, {0, 1}, {1, 1}, {0, 0}, {1, 0}};
    const int half = EX_TILE_PIXELS / 2;
    ExPictureLayer *layer = add_layer(studio);

    for (guint flips = 0; flips < G_N_ELEMENTS(quarters); flips++)
        ex_picture_layer_set_cell(layer, (ExPoint){4 + (int)flips, 7},
                                  (ExLayerCell){.sheet = SMALL, .row = 2, .flips = flips});

    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, 1));
    for (int flips = 0; flips < (int)G_N_ELEMENTS(quarters); flips++) {
        const ExRect tile = pixels_of(4 + flips, 7, 1, 1);

        g_assert_true(
            shows(picture,
                  (ExRect){tile.x + quarters[flips].x * half, tile.y + quarters[flips].y * half, half, half},
                  0xffffff));
    }
}

static void test_stacking(Studio *studio, gconstpointer flavour)
{
    ExPictureLayer *lower = add_layer(studio);
    ExPictureLayer *upper = add_layer(studio);
    const ExRect left = {0, 0, EX_TILE_PIXELS / 2, EX_TILE_PIXELS};
    const ExRect right = ex_rect_shift(left, (ExPoint){left.width, 0});

    fill(lower, (ExRect){0, 0, 1, 1}, (ExLayerCell){.sheet = SMALL, .column = 3, .row = 2});
    fill(upper, (ExRect){0, 0, 1, 1}, (ExLayerCell){.sheet = SMALL, .column = 1, .row = 2});
    g_autoptr(GdkPixbuf) solid = draw(studio, studio_camera(studio, 1), 0);
    g_assert_true(shows(solid, left, ex_test_get_tile_color(3, 2)));
    g_assert_true(shows(solid, right, ex_test_get_tile_color(1, 2)));

    upper->opacity = 50;
    g_autoptr(GdkPixbuf) faded = draw(studio, studio_camera(studio, 1), 0);
    g_assert_true(shows(faded, right, ex_test_get_tile_color(2, 2)));

    upper->visible = false;
    g_autoptr(GdkPixbuf) hidden = draw(studio, studio_camera(studio, 1), 0);
    g_assert_true(shows(hidden, right, ex_test_get_tile_color(3, 2)));
}

static void test_characters(Studio *studio, gconstpointer flavour)
{
    ExPictureLayer *layer = add_layer(studio);
    const ExRect body = ex_rect_grow(pixels_of(5, 5, 1, 1), -8);

    fill(layer, (ExRect){3, 3, 5, 5}, (ExLayerCell){.sheet = ODD});
    ex_test_stage_run(studio->stage, "spawn{type = 'elder', x = 5, y = 5}");
    g_autoptr(GdkPixbuf) under = studio_photograph(studio, studio_camera(studio, 1));
    g_assert_true(shows(under, pixels_of(3, 7, 1, 1), ex_test_get_tile_color(0, 0)));
    g_assert_false(shows(under, body, ex_test_get_tile_color(0, 0)));

    layer->over = true;
    g_autoptr(GdkPixbuf) over = studio_photograph(studio, studio_camera(studio, 1));
    g_assert_true(shows(over, body, ex_test_get_tile_color(0, 0)));
}

static void test_animation(Studio *studio, gconstpointer flavour)
{
    static const struct {
        int ms, row;
    } moments[] = {{0, 0}, {99, 0}, {100, 1}, {399, 1}, {400, 0}};

    fill(add_layer(studio), (ExRect){2, 2, 1, 1}, (ExLayerCell){.sheet = SMALL, .column = 3});
    for (size_t i = 0; i < G_N_ELEMENTS(moments); i++) {
        g_autoptr(GdkPixbuf) picture = draw(studio, studio_camera(studio, 1), moments[i].ms);

        g_assert_true(shows(picture, pixels_of(2, 2, 1, 1), ex_test_get_tile_color(3, moments[i].row)));
    }
}

static void test_edits(Studio *studio, gconstpointer flavour)
{
    g_autoptr(GdkPixbuf) bare = draw(studio, studio_camera(studio, 1), 0);
    ExPictureLayer *layer = add_layer(studio);
    const ExRect area = {7, 7, 2, 2};

    fill(layer, area, (ExLayerCell){.sheet = SMALL, .column = 2});
    g_autoptr(GdkPixbuf) painted = draw(studio, studio_camera(studio, 1), 0);
    g_assert_true(shows(painted, pixels_of(7, 7, 2, 2), ex_test_get_tile_color(2, 0)));

    fill(layer, area, (ExLayerCell){.sheet = SMALL, .column = 4});
    g_autoptr(GdkPixbuf) outside_the_sheet = draw(studio, studio_camera(studio, 1), 0);
    g_assert_true(shows(outside_the_sheet, pixels_of(7, 7, 2, 2), 0xc040c0));

    fill(layer, area, EX_NO_CELL);
    g_autoptr(GdkPixbuf) erased = draw(studio, studio_camera(studio, 1), 0);
    g_assert_cmpint(count_differences(bare, erased, (ExRect){0}, 0), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    studio_add_test("/render/pictures/no-zoom-shows-a-seam-or-a-sheets-spacing", test_seams);
    studio_add_test("/render/pictures/the-diagonal-flip-comes-before-the-other-two", test_flips);
    studio_add_test("/render/pictures/later-layers-cover-earlier-by-their-opacity", test_stacking);
    studio_add_test("/render/pictures/a-layer-lies-under-or-over-characters", test_characters);
    studio_add_test("/render/pictures/each-frame-of-a-tile-lasts-its-own-time", test_animation);
    studio_add_test("/render/pictures/an-edit-shows-in-the-next-frame", test_edits);
    return g_test_run();
}
