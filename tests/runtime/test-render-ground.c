/* The ground as it is drawn: colours, relief, and the chunks that it is cached in. */
#include "studio.h"

#include <math.h>

#define ALL ((ExRect){0})

static void raise_hill(const ExTestStage *stage, ExPoint top, int height)
{
    const ExRect extent = ex_map_get_extent(stage->map);

    EX_FOREACH_TILE (at, extent) {
        const int elevation = height - (int)lround(3 * hypot(at.x - top.x, at.y - top.y));

        if (elevation > 0)
            ex_test_stage_tile(stage, at.x, at.y)->elevation = (int8_t)elevation;
    }
}

/* A little of everything. */
static ExTerrain *landscape(ExTestStage *stage)
{
    ex_test_stage_set_elevation(stage, (ExRect){-1, -1, 6, 18}, -3);
    ex_test_stage_set_elevation(stage, (ExRect){-1, -1, 4, 18}, -14);
    ex_test_stage_set_ground(stage, (ExRect){6, 3, 9, 6}, "grass");
    ex_test_stage_set_ground(stage, (ExRect){7, 11, 3, 3}, "marsh");
    ex_test_stage_set_ground(stage, (ExRect){13, 12, 5, 2}, "paving");
    raise_hill(stage, (ExPoint){12, 7}, 14);
    ex_test_stage_set_elevation(stage, (ExRect){17, 2, 5, 6}, 25);
    ex_test_stage_tile(stage, 20, 12)->tint = 14;
    ex_test_stage_set_feature(stage, (ExPoint){8, 8}, "palm");
    return ex_test_stage_run(stage, "spawn_crowd{type = 'israelite', count = 9, area = {4, 6, 14, 5}}")
        ->place->terrain;
}

static void assert_colour_near(Colour colour, uint32_t expected, double tolerance)
{
    g_assert_cmpfloat_with_epsilon(colour.red, expected >> 16, tolerance);
    g_assert_cmpfloat_with_epsilon(colour.green, expected >> 8 & 0xff, tolerance);
    g_assert_cmpfloat_with_epsilon(colour.blue, expected & 0xff, tolerance);
}

static uint32_t colour_of(const Studio *studio, const char *ground)
{
    return ((const ExGround *)ex_campaign_find(studio->stage->campaign, &ex_ground_record, ground, NULL))
        ->color;
}

static void test_colours(Studio *studio, gconstpointer flavour)
{
    ex_test_stage_set_elevation(studio->stage, (ExRect){-1, -1, 8, 9}, -20);
    ex_test_stage_set_ground(studio->stage, (ExRect){16, 9, 9, 8}, "grass");
    for (int size = EX_TILE_PIXELS; size >= 2; size /= 4) {
        g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, size / 32.0));
        const Colour water = mean_colour(picture, (ExRect){0, 0, 4 * size, 4 * size});

        g_assert_true(water.blue > water.red + 50 && water.green > water.red + 30);
        assert_colour_near(mean_colour(picture, (ExRect){12 * size, size, 8 * size, 5 * size}),
                           colour_of(studio, "sand"), 20);
        assert_colour_near(mean_colour(picture, (ExRect){18 * size, 11 * size, 6 * size, 5 * size}),
                           colour_of(studio, "grass"), 20);
    }
}

static void test_hill(Studio *studio, gconstpointer flavour)
{
    g_autoptr(GdkPixbuf) level = studio_photograph(studio, studio_camera(studio, 1));

    raise_hill(studio->stage, (ExPoint){12, 8}, 18);
    g_autoptr(GdkPixbuf) hill = studio_photograph(studio, studio_camera(studio, 1));
    g_assert_cmpfloat(mean_brightness(hill, pixels_of(9, 5, 2, 2)), >,
                      mean_brightness(level, pixels_of(9, 5, 2, 2)) + 5);
    g_assert_cmpfloat(mean_brightness(hill, pixels_of(14, 10, 2, 2)), <,
                      mean_brightness(level, pixels_of(14, 10, 2, 2)) - 15);
    g_assert_cmpint(count_differences(level, hill, pixels_of(0, 0, 2, 16), 0), ==, 0);
}

static double brightness_of_step(Studio *studio, int height)
{
    ex_test_stage_set_elevation(studio->stage, (ExRect){-1, -1, 26, 9}, height);
    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, 1));

    return mean_brightness(picture, (ExRect){64, 8 * 32 - 12, 600, 24});
}

static void test_cliff(Studio *studio, gconstpointer flavour)
{
    const double slope = brightness_of_step(studio, 4);

    g_assert_cmpfloat(brightness_of_step(studio, 5), <, slope - 20);
    studio->stage->campaign->manifest->rules.cliff_step = 5;
    g_assert_cmpfloat(brightness_of_step(studio, 5), >, slope - 15);
}

static void test_tints(Studio *studio, gconstpointer flavour)
{
    const ExRect extent = ex_map_get_extent(studio->stage->map);
    g_autoptr(GdkPixbuf) plain = studio_photograph(studio, studio_camera(studio, 1));

    EX_FOREACH_TILE (at, extent)
        ex_test_stage_tile(studio->stage, at.x, at.y)->tint =
            CLAMP(at.y / 4, 0, 3) * 4 + CLAMP(at.x / 6, 0, 3);
    g_autoptr(GdkPixbuf) tinted = studio_photograph(studio, studio_camera(studio, 1));
    for (int number = 0; number < EX_TINTS; number++) {
        const ExRect pixels = ex_rect_grow(pixels_of(number % 4 * 6 + 1, number / 4 * 4 + 1, 4, 2), -12);
        const Colour base = mean_colour(plain, pixels);
        const ExTint tint = ex_map_get_tint(studio->stage->map, number);

        assert_colour_near(
            mean_colour(tinted, pixels),
            ex_color_mix((uint32_t)base.red << 16 | (uint32_t)base.green << 8 | (uint32_t)base.blue,
                         tint.color, tint.percent),
            8);
    }
}

static void test_far_sea(Studio *studio, gconstpointer flavour)
{
    ex_test_stage_set_elevation(studio->stage, ex_map_get_extent(studio->stage->map), -30);

    const ExCamera far = studio_camera(studio, 1.0 / 128);
    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, far);
    assert_colour_near(mean_colour(picture, (ExRect){far.width / 2 - 1, far.height / 2 - 1, 2, 2}), 0x1a5c7d,
                       6);
}

static void test_pools(Studio *studio, gconstpointer flavour)
{
    for (int size = 1; size <= 4; size++)
        ex_test_stage_set_elevation(studio->stage, (ExRect){size * 5 - 3, 6, size, size}, -2);

    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, 1));
    for (int size = 1; size <= 4; size++) {
        const Colour middle = mean_colour(
            picture, ex_rect_grow(pixels_of(size * 5 - 3, 6, size, size), 3 - size * EX_TILE_PIXELS / 2));

        g_assert_cmpfloat(middle.green, >, middle.red + 10);
    }
}

static void test_animation(Studio *studio, gconstpointer flavour)
{
    g_auto(ExFrame) frame = ex_frame_start(landscape(studio->stage), studio_camera(studio, 1));
    g_autoptr(GdkPixbuf) still = studio_draw(studio, &frame);

    frame.time_ms = 600;
    g_autoptr(GdkPixbuf) later = studio_draw(studio, &frame);
    g_assert_cmpint(count_differences(still, later, pixels_of(7, 11, 3, 3), 2), >, 50);
    g_assert_cmpint(count_differences(still, later, pixels_of(0, 0, 3, 16), 2), >, 500);
    g_assert_cmpint(count_differences(still, later, pixels_of(12, 0, 12, 16), 1), ==, 0);

    frame.time_ms = 0;
    g_autoptr(GdkPixbuf) again = studio_draw(studio, &frame);
    g_assert_cmpint(count_differences(still, again, ALL, 0), ==, 0);
}

static void test_rebaking(Studio *studio, gconstpointer flavour)
{
    static const double zooms[] = {1, 0.7, 0.25, 0.06};
    ExTerrain *terrain = landscape(studio->stage);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int round = 0; round < 24; round++) {
        const bool reshaping = round < 12;
        g_auto(ExFrame) frame = ex_frame_start(terrain, studio_camera(studio, zooms[round % 4]));

        frame.time_ms = round % 3 == 1 ? 600 : 0;
        frame.overlays = round % 3 == 2 ? EX_OVERLAY_CONTOURS | EX_OVERLAY_PASSABILITY : 0;
        g_autoptr(GdkPixbuf) before = studio_draw(studio, &frame);

        const int x = g_rand_int_range(random, -1, 23);
        const ExRect area = {x, g_rand_int_range(random, -1, 15), 2, 2};
        ex_test_stage_set_ground(studio->stage, area, round % 2 ? "marsh" : "rock");
        if (reshaping)
            ex_test_stage_set_elevation(studio->stage, area, g_rand_int_range(random, -20, 40));
        ex_test_stage_tile(studio->stage, area.x, area.y)->tint = round % EX_TINTS;
        (reshaping ? ex_terrain_touch : ex_terrain_touch_surface)(terrain, area);
        g_autoptr(GdkPixbuf) patched = studio_draw(studio, &frame);

        ex_renderer_forget(ex_headless_get_renderer(studio->headless), EX_FORGET_TERRAIN);
        g_autoptr(GdkPixbuf) fresh = studio_draw(studio, &frame);
        g_assert_cmpint(count_differences(before, fresh, ALL, 2), >, 0);
        g_assert_cmpint(count_differences(patched, fresh, ALL, 2), ==, 0);
    }
}

static void test_hurrying(Studio *studio, gconstpointer flavour)
{
    ExTerrain *terrain = landscape(studio->stage);
    g_auto(ExFrame) frame = ex_frame_start(terrain, studio_camera(studio, 1.5));
    const ExRect all = ex_map_get_area(terrain->map);

    frame.hurried = true;
    g_object_unref(studio_draw(studio, &frame));
    ex_test_stage_set_ground(studio->stage, all, "rock");
    ex_terrain_touch_surface(terrain, all);
    g_autoptr(GdkPixbuf) hurried = studio_draw(studio, &frame);
    frame.hurried = false;
    ex_renderer_forget(ex_headless_get_renderer(studio->headless), EX_FORGET_TERRAIN);
    g_autoptr(GdkPixbuf) patient = studio_draw(studio, &frame);
    g_assert_cmpint(count_differences(hurried, patient, ALL, 0), ==, 0);
}

static void test_first_frames(Studio *studio, gconstpointer flavour)
{
    static const ExPoint centres[] = {{6, 4}, {10, 12}, {18, 4}};
    const ExTerrain *terrain = landscape(studio->stage);
    const ExRect whole = {0, 0, 768, 512};

    ex_headless_resize(studio->headless, whole.width, whole.height);
    for (size_t i = 0; i < G_N_ELEMENTS(centres); i++) {
        g_auto(ExFrame) frame = ex_frame_start(
            terrain, (ExCamera){ex_tile_get_corner(centres[i]), 2, whole.width, whole.height, 1});

        frame.hurried = true;
        ex_renderer_draw(ex_headless_get_renderer(studio->headless), &frame);

        g_autoptr(GdkPixbuf) picture = ex_headless_read(studio->headless);
        EX_FOREACH_TILE (at, whole)
            g_assert_cmpfloat(mean_brightness(picture, ex_rect_of_point(at)), >, 0);
    }
}

/* How much a line of pixels differs from the one before it. */
static double contrast_at(const GdkPixbuf *picture, int position, bool across)
{
    const int length = across ? gdk_pixbuf_get_width(picture) : gdk_pixbuf_get_height(picture);
    double sum = 0;

    for (int i = 0; i < length; i++) {
        const ExRect here = {across ? i : position, across ? position : i, 1, 1};

        sum += fabs(mean_brightness(picture, here) -
                    mean_brightness(picture, (ExRect){here.x - !across, here.y - across, 1, 1}));
    }
    return sum / length;
}

static void test_chunk_seams(Studio *studio, gconstpointer flavour)
{
    static const double zooms[] = {1, 0.75, 1.5};

    raise_hill(studio->stage, (ExPoint){10, 6}, 40);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(zooms); i++) {
        g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, zooms[i / 2]));
        const int seam = (int)(EX_CHUNK_PIXELS * zooms[i / 2]);
        double usual = 0;

        for (int offset = 3; offset < 12; offset++)
            usual = MAX(usual, contrast_at(picture, seam + offset, i % 2));
        g_assert_cmpfloat(contrast_at(picture, seam, i % 2), <, 1.4 * usual);
    }
}

static void test_parts(Studio *studio, gconstpointer flavour)
{
    landscape(studio->stage);
    /* The parts of the wide picture meet at its pixel 2048, which is the middle of the narrow one. */
    g_autoptr(GdkPixbuf) narrow = studio_photograph(studio, (ExCamera){{280, 256}, 3, 200, 300, 1});
    g_autoptr(GdkPixbuf) wide =
        studio_photograph(studio, (ExCamera){{280 - 948 / 3.0, 256}, 3, 2200, 300, 1});
    g_autoptr(GdkPixbuf) joint = gdk_pixbuf_new_subpixbuf(wide, 1948, 0, 200, 300);

    g_assert_cmpint(count_differences(narrow, joint, ALL, 3), ==, 0);
}

static void test_scale(Studio *studio, gconstpointer flavour)
{
    ExCamera dense = studio_camera(studio, 1);

    landscape(studio->stage);
    dense.scale = 2;
    g_autoptr(GdkPixbuf) scaled = studio_photograph(studio, dense);
    g_autoptr(GdkPixbuf) zoomed = studio_photograph(studio, studio_camera(studio, 2));
    g_assert_cmpint(count_differences(zoomed, scaled, ALL, 0), ==, 0);
}

static void test_flavours(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(24, 16);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func(g_object_unref);

    landscape(stage);
    while (stage->session->world->tick < 20)
        ex_world_tick(stage->session->world);
    for (ExGlFlavour flavour = EX_GL_DESKTOP; flavour <= EX_GL_ES; flavour++) {
        g_autoptr(ExHeadless) headless = ex_headless_new(flavour, NULL);
        Studio studio = {headless, stage};

        g_assert_nonnull(headless);
        g_ptr_array_add(pictures, studio_photograph(&studio, studio_camera(&studio, 1)));
        g_ptr_array_add(pictures, studio_photograph(&studio, studio_camera(&studio, 0.6)));
    }
    g_assert_cmpint(count_differences(pictures->pdata[0], pictures->pdata[2], ALL, 2), ==, 0);
    g_assert_cmpint(count_differences(pictures->pdata[1], pictures->pdata[3], ALL, 2), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    studio_add_test("/render/ground/water-sand-and-grass-have-their-colours-at-any-zoom", test_colours);
    studio_add_test("/render/ground/hill-is-lit-from-the-north-west", test_hill);
    studio_add_test("/render/ground/cliff-shows-where-nobody-can-step", test_cliff);
    studio_add_test("/render/ground/each-tint-mixes-in-its-colour", test_tints);
    studio_add_test("/render/ground/sea-keeps-its-colour-from-afar", test_far_sea);
    studio_add_test("/render/ground/smallest-pools-hold-water", test_pools);
    studio_add_test("/render/ground/only-water-and-marsh-move", test_animation);
    studio_add_test("/render/ground/edit-looks-as-if-baked-afresh", test_rebaking);
    studio_add_test("/render/ground/hurried-frames-settle-on-the-true-picture", test_hurrying);
    studio_add_test("/render/ground/first-frames-have-no-gaps-as-the-camera-moves", test_first_frames);
    studio_add_test("/render/ground/chunks-meet-without-seams", test_chunk_seams);
    studio_add_test("/render/picture/parts-of-a-large-one-meet-exactly", test_parts);
    studio_add_test("/render/picture/scale-two-equals-zoom-two", test_scale);
    g_test_add_func("/render/picture/is-the-same-on-gl-and-gles", test_flavours);
    return g_test_run();
}
