/* A parted sea, as it is drawn. */
#include "studio.h"

#define ALL ((ExRect){0})
#define BED pixels_of(2, 14, 20, 1)
#define LOW_FACE pixels_of(2, 9, 20, 1)
#define HIGH_FACE pixels_of(2, 3, 20, 2)

/* The way runs along the southern edge, and leaves 11 tiles of sea for its wall. */
static void flood(Studio *studio, int elevation)
{
    ex_test_stage_set_elevation(studio->stage, ex_map_get_extent(studio->stage->map), elevation);
    ex_test_stage_add_patch(studio->stage,
                            "{\"id\": \"way\", \"parts_water\": true, \"tiles\": [{\"x\": -1, \"y\": 11, "
                            "\"width\": 26, \"height\": 6, \"elevation\": 0}]}");
}

static GdkPixbuf *photograph_after(Studio *studio, const char *script)
{
    ex_test_stage_run(studio->stage, "%s", script);
    return studio_photograph(studio, studio_camera(studio, 1));
}

static void test_dry_way(Studio *studio, gconstpointer flavour)
{
    const ExCamera camera = studio_camera(studio, 1);

    flood(studio, -20);

    g_autoptr(GdkPixbuf) closed = studio_photograph(studio, camera);
    ExWorld *world = ex_test_stage_run(studio->stage, "patch_on('way', {ms = 400})");
    for (int i = 0; i < 12; i++) {
        g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, camera);

        ex_world_tick(world);
        g_object_unref(studio_draw(studio, &frame));
    }

    g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, camera);
    g_autoptr(GdkPixbuf) swept = studio_draw(studio, &frame);
    ex_renderer_forget(ex_headless_get_renderer(studio->headless), EX_FORGET_TERRAIN);

    g_autoptr(GdkPixbuf) fresh = studio_draw(studio, &frame);
    const Colour bed = mean_colour(fresh, BED);
    g_assert_cmpint(count_differences(swept, fresh, ALL, 2), ==, 0);
    g_assert_cmpfloat(bed.red, >, bed.blue + 50);
    g_assert_cmpfloat(mean_brightness(fresh, LOW_FACE), <, mean_brightness(closed, LOW_FACE) - 10);
    g_assert_cmpfloat(mean_brightness(fresh, HIGH_FACE), >, mean_brightness(closed, HIGH_FACE) + 50);
}

/* Tiles are compared by their mean colours, which blurring leaves much as they are. */
static int count_wrong_tiles(const GdkPixbuf *picture, const GdkPixbuf *truth, int side)
{
    const ExRect tiles = {0, 0, gdk_pixbuf_get_width(truth) / side, gdk_pixbuf_get_height(truth) / side};
    int count = 0;

    EX_FOREACH_TILE (at, tiles) {
        const ExRect pixels = {at.x * side, at.y * side, side, side};

        count += ABS(mean_colour(picture, pixels).red - mean_colour(truth, pixels).red) > 40;
    }
    return count;
}

/* Draws one hurried frame for every few ticks, as a slow machine does, from each of @zooms in turn. */
static void watch_sweep(Studio *studio, const char *script, const double zooms[4])
{
    ExRenderer *renderer = ex_headless_get_renderer(studio->headless);
    g_autoptr(ExRenderer) patient = ex_renderer_new(NULL);
    ExWorld *world = ex_test_stage_run(studio->stage, "%s", "");
    g_auto(ExFrame) before = ex_frame_start(world->place->terrain, studio_camera(studio, zooms[0]));

    g_object_unref(studio_draw(studio, &before));
    ex_test_stage_run(studio->stage, "%s", script);
    for (int i = 0; i < 4; i++) {
        for (int tick = 0; tick < 3; tick++)
            ex_world_tick(world);

        g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, studio_camera(studio, zooms[i]));
        ex_headless_resize(studio->headless, frame.camera.width, frame.camera.height);
        ex_renderer_draw(patient, &frame);

        g_autoptr(GdkPixbuf) truth = ex_headless_read(studio->headless);
        frame.hurried = true;
        ex_renderer_draw(renderer, &frame);

        g_autoptr(GdkPixbuf) hurried = ex_headless_read(studio->headless);
        g_assert_cmpint(count_wrong_tiles(hurried, truth, (int)(zooms[i] * EX_TILE_PIXELS)), ==, 0);
        if (i == 3) {
            g_autoptr(GdkPixbuf) settled = studio_draw(studio, &frame);

            g_assert_cmpint(count_differences(settled, truth, ALL, 2), ==, 0);
        }
    }
}

static void test_hurried_sweeps(Studio *studio, gconstpointer flavour)
{
    flood(studio, -20);
    watch_sweep(studio, "patch_on('way', {ms = 500, sweep = 'east'})", (double[]){1.5, 1.5, 1.5, 1.5});
    watch_sweep(studio, "patch_off('way', {ms = 500, sweep = 'middle'})", (double[]){1.5, 1.5, 1, 0.5});
    watch_sweep(studio, "patch_on('way', {ms = 500, sweep = 'south'})", (double[]){0.5, 1, 1, 1.5});
    watch_sweep(studio, "patch_off('way')", (double[]){1.5, 1, 0.5, 1});
}

static void test_shallows(Studio *studio, gconstpointer flavour)
{
    flood(studio, -2);

    g_autoptr(GdkPixbuf) closed = photograph_after(studio, "");
    g_autoptr(GdkPixbuf) parted = photograph_after(studio, "patch_on('way')");
    g_assert_cmpint(count_differences(closed, parted, LOW_FACE, 20), >, 10000);
    g_assert_cmpint(count_differences(closed, parted, pixels_of(0, 0, 24, 4), 2), ==, 0);
}

static void test_motion(Studio *studio, gconstpointer flavour)
{
    flood(studio, -20);

    const ExWorld *world = ex_test_stage_run(studio->stage, "patch_on('way')");
    g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, studio_camera(studio, 1));
    g_autoptr(GdkPixbuf) early = studio_draw(studio, &frame);
    frame.time_ms = 1000;

    g_autoptr(GdkPixbuf) late = studio_draw(studio, &frame);
    g_assert_cmpint(count_differences(early, late, HIGH_FACE, 30), >, 4000);
}

static void test_night(Studio *studio, gconstpointer flavour)
{
    const ExRect over_the_flame = pixels_of(4, 5, 5, 3);

    flood(studio, -20);

    g_autoptr(GdkPixbuf) day = photograph_after(studio, "patch_on('way')");
    g_autoptr(GdkPixbuf) night = photograph_after(studio, "set_weather{time = 'night'}");
    g_autoptr(GdkPixbuf) lit = photograph_after(studio, "add_animation{at = {6, 12}, light = 4}");
    g_assert_cmpfloat(mean_brightness(night, BED), <, 0.5 * mean_brightness(day, BED));
    g_assert_cmpfloat(mean_brightness(night, HIGH_FACE), >, 0.75 * mean_brightness(day, HIGH_FACE));
    g_assert_cmpfloat(mean_colour(lit, over_the_flame).red, >, mean_colour(night, over_the_flame).red + 10);

    /* The same shows where the foot and the flame are out of view. */
    g_autoptr(GdkPixbuf) north = studio_photograph(studio, (ExCamera){{384, 96}, 1, 768, 192, 1});
    g_autoptr(GdkPixbuf) cut = gdk_pixbuf_new_subpixbuf(lit, 0, 0, 768, 192);
    g_assert_cmpint(count_differences(north, cut, ALL, 6), <, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    studio_add_test("/render/sea-walls/a-parted-sea-is-a-dry-way-under-a-wall", test_dry_way);
    studio_add_test("/render/sea-walls/hurried-ground-keeps-up-with-a-sweep", test_hurried_sweeps);
    studio_add_test("/render/sea-walls/one-in-the-shallows-is-low", test_shallows);
    studio_add_test("/render/sea-walls/the-crest-moves", test_motion);
    studio_add_test("/render/sea-walls/at-night-it-glimmers-and-mirrors-flames", test_night);
    return g_test_run();
}
