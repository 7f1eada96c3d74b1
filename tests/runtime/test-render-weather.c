/* Weather, light, the shroud and effects as they are drawn. */
#include "outdoors.h"
#include "render/atmosphere.h"
#include "render/multitude.h"
#include "render/scene.h"
#include "sim/hazards.h"
#include "sim/shroud.h"
#include "sim/weather.h"
#include "studio.h"

#define ALL ((ExRect){0})
#define WHOLE_MAP pixels_of(0, 0, 24, 16)

static GdkPixbuf *photograph_after(Studio *studio, const char *script, int ticks)
{
    count_events(ex_test_stage_run(studio->stage, "%s", script), ticks, NULL, NULL);
    return studio_photograph(studio, studio_camera(studio, 1));
}

static Colour colour_after(Studio *studio, const char *script, int ticks, ExRect pixels)
{
    g_autoptr(GdkPixbuf) picture = photograph_after(studio, script, ticks);

    return mean_colour(picture, pixels);
}

static double brightness_after(Studio *studio, const char *script, int ticks, ExRect pixels)
{
    g_autoptr(GdkPixbuf) picture = photograph_after(studio, script, ticks);

    return mean_brightness(picture, pixels);
}

static void test_plain_day(Studio *studio, gconstpointer flavour)
{
    const ExWorld *world = ex_test_stage_run(studio->stage, "add_animation{at = {3, 3}, light = 5}");
    g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, studio_camera(studio, 1));

    ex_atmosphere_add(&frame, world, 0);
    g_assert_false(frame.light.is_on);
    g_assert_null(frame.shroud.pixels);
    g_assert_cmpuint(frame.figures->len + frame.shapes[EX_LAYER_AIR]->len, ==, 0);
}

static void test_times_and_temperatures(Studio *studio, gconstpointer flavour)
{
    const Colour plain = colour_after(studio, "", 0, WHOLE_MAP);
    const Colour morning = colour_after(studio, "set_weather{time = 'morning'}", 0, WHOLE_MAP);
    const Colour afternoon = colour_after(studio, "set_weather{time = 'afternoon'}", 0, WHOLE_MAP);
    const Colour night = colour_after(studio, "set_weather{time = 'night'}", 0, WHOLE_MAP);
    const Colour cold =
        colour_after(studio, "set_weather{time = 'forenoon', temperature = 'cold'}", 0, WHOLE_MAP);
    const Colour hot = colour_after(studio, "set_weather{temperature = 'hot'}", 0, WHOLE_MAP);
    const Colour desert = colour_after(studio, "set_weather{temperature = 'desert'}", 0, WHOLE_MAP);

    g_assert_cmpfloat(morning.green, <, plain.green - 10);
    g_assert_cmpfloat(afternoon.blue, <, morning.blue - 20);
    g_assert_cmpfloat(night.red, <, plain.red / 3);
    g_assert_cmpfloat(night.blue, >, night.red);
    g_assert_cmpfloat(cold.red - cold.blue, <, plain.red - plain.blue - 30);
    g_assert_cmpfloat(hot.red, >, plain.red + 5);
    g_assert_cmpfloat(desert.red, >, hot.red + 5);
}

static void test_gradual(Studio *studio, gconstpointer flavour)
{
    const double day = brightness_after(studio, "", 1, WHOLE_MAP);
    const double half = brightness_after(studio, "set_weather{dark = true, ms = 2000}", 30, WHOLE_MAP);

    g_assert_cmpfloat_with_epsilon(half, day / 2, day / 10);
    g_assert_cmpfloat_with_epsilon(brightness_after(studio, "set_weather{dark = false}", 0, WHOLE_MAP), half,
                                   1);
    g_assert_cmpfloat(brightness_after(studio, "", 91, WHOLE_MAP), ==, day);
}

static void test_moving_sky(Studio *studio, gconstpointer flavour)
{
    static const char *const scripts[] = {"set_weather{sky = 'clouds'}", "set_weather{sky = 'rain'}"};

    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        start_on(studio->stage, EX_DIFFICULTY_MEDIUM);
        g_autoptr(GdkPixbuf) early = photograph_after(studio, scripts[i], 10);
        g_autoptr(GdkPixbuf) late = photograph_after(studio, "", 60);
        start_on(studio->stage, EX_DIFFICULTY_MEDIUM);
        g_autoptr(GdkPixbuf) rewound = photograph_after(studio, scripts[i], 10);

        g_assert_cmpint(count_differences(early, late, ALL, 12), >, 2000);
        g_assert_cmpint(count_differences(early, rewound, ALL, 0), ==, 0);
    }
}

static void test_lightning(Studio *studio, gconstpointer flavour)
{
    ExWorld *world = ex_test_stage_run(studio->stage, "set_weather{sky = 'storm', dark = true}");

    while (count_events(world, 1, &ex_lightning_event, NULL) == 0)
        continue;

    double before = brightness_after(studio, "", 1, WHOLE_MAP);
    g_assert_cmpfloat(before, >, 100);
    for (int step = 0; step < 10; step++) {
        const double now = brightness_after(studio, "", 2, WHOLE_MAP);

        g_assert_cmpfloat(now, <, before + 0.5);
        before = now;
    }
    g_assert_cmpfloat(before, <, 15);
}

static void test_glows(Studio *studio, gconstpointer flavour)
{
    g_autoptr(GdkPixbuf) picture = photograph_after(
        studio,
        "set_weather{dark = true} add_animation{at = {4, 4}, light = 3, light_color = '#4060ff'}\n"
        "spawn{type = 'israelite', x = 5, y = 12}\n"
        "spawn{type = 'israelite', x = 18, y = 8, torch = true}",
        0);
    const Colour placed = mean_colour(picture, pixels_of(5, 4, 1, 1));
    const Colour torch = mean_colour(picture, pixels_of(19, 8, 1, 1));
    g_autoptr(GdkPixbuf) later = photograph_after(studio, "", 6);

    g_assert_cmpfloat(placed.blue, >, placed.red + 30);
    g_assert_cmpfloat(torch.red, >, 150);
    g_assert_cmpfloat(torch.red, >, 2 * torch.blue);
    g_assert_cmpfloat(mean_brightness(picture, pixels_of(4, 11, 3, 3)), <, 12);
    g_assert_cmpfloat(mean_brightness(picture, pixels_of(11, 4, 2, 8)), <, 12);
    g_assert_cmpint(count_differences(picture, later, pixels_of(20, 7, 1, 3), 2), >, 500);
}

static void test_faint_light(Studio *studio, gconstpointer flavour)
{
    const ExRect beside_torch = pixels_of(19, 8, 1, 1);
    const ExRect far_from_it = pixels_of(11, 4, 2, 8);
    const double torchlight = brightness_after(
        studio, "set_weather{dark = true} spawn{type = 'israelite', x = 18, y = 8, torch = true}", 0,
        beside_torch);
    const double darkness = brightness_after(studio, "", 0, far_from_it);
    g_autoptr(GdkPixbuf) starlit =
        photograph_after(studio, "add_animation{at = {18, 8}, light = 32, light_color = '#0c1020'}", 0);

    g_assert_cmpfloat(mean_brightness(starlit, far_from_it), >, darkness + 10);
    g_assert_cmpfloat(mean_brightness(starlit, far_from_it), <, torchlight / 3);
    g_assert_cmpfloat(mean_brightness(starlit, beside_torch), >, torchlight * 0.9);
}

static void test_tall_blaze(Studio *studio, gconstpointer flavour)
{
    const ExRect top = {12 * 32 + 10, 4 * 32, 12, 32};
    const double by_day = brightness_after(
        studio, "add_animation{sprite = 'pillar_of_fire', at = {12, 10}, light = 2}", 0, top);

    g_assert_cmpfloat(brightness_after(studio, "set_weather{dark = true}", 0, top), >, 0.75 * by_day);
    g_assert_cmpfloat(brightness_after(studio, "", 0, pixels_of(16, 4, 1, 1)), <, 12);
}

static void test_foot_out_of_view(Studio *studio, gconstpointer flavour)
{
    const ExCamera cameras[] = {{{400, 260}, 1, 64, 64, 1}, {{400, 260}, 0.125, 8, 8, 1}};

    for (size_t i = 0; i < G_N_ELEMENTS(cameras); i++) {
        start_on(studio->stage, EX_DIFFICULTY_MEDIUM);
        g_autoptr(GdkPixbuf) bare = studio_photograph(studio, cameras[i]);
        ex_test_stage_run(studio->stage, "add_animation{sprite = 'pillar_of_fire', at = {12, 13}}");
        g_autoptr(GdkPixbuf) burning = studio_photograph(studio, cameras[i]);

        g_assert_cmpint(count_differences(bare, burning, ALL, 20), >,
                        cameras[i].width * cameras[i].height / 4);
    }
}

static void test_towering(Studio *studio, gconstpointer flavour)
{
    const ExCamera cameras[] = {{{400, 302}, 1, 32, 32, 1}, {{400, 320}, 0.125, 4, 4, 1}};
    const ExRect top = {12 * 32 + 10, 9 * 32, 12, 32};

    ex_test_stage_add_types(studio->stage, "{\"characters\": [{\"id\": \"pillar\", "
                                           "\"stand\": \"pillar_of_fire\", \"walk\": \"pillar_of_fire\"}]}");
    for (size_t i = 0; i < G_N_ELEMENTS(cameras); i++) {
        start_on(studio->stage, EX_DIFFICULTY_MEDIUM);
        g_autoptr(GdkPixbuf) bare = studio_photograph(studio, cameras[i]);
        ex_test_stage_run(studio->stage, "spawn{type = 'pillar', x = 12, y = 15}");
        g_autoptr(GdkPixbuf) burning = studio_photograph(studio, cameras[i]);

        g_assert_cmpint(count_differences(bare, burning, ALL, 20), >,
                        cameras[i].width * cameras[i].height / 4);
    }

    const double by_day = brightness_after(studio, "", 0, top);
    g_assert_cmpfloat(brightness_after(studio, "set_weather{dark = true}", 0, top), <, 12);
    g_assert_cmpfloat(brightness_after(studio, "add_animation{at = {12, 15}, light = 2}", 0, top), >,
                      0.75 * by_day);
}

/* A large picture is drawn in parts, and the camera scrolls. */
static void test_fixed_to_the_ground(Studio *studio, gconstpointer flavour)
{
    g_autoptr(GdkPixbuf) whole = photograph_after(studio,
                                                  "set_weather{time = 'night', sky = 'rain'}\n"
                                                  "add_animation{at = {9, 4}, light = 6}\n"
                                                  "spawn{type = 'israelite', x = 10, y = 12, torch = true}",
                                                  7);
    g_autoptr(GdkPixbuf) east = studio_photograph(studio, (ExCamera){{576, 256}, 1, 384, 512, 1});
    g_autoptr(GdkPixbuf) cut = gdk_pixbuf_new_subpixbuf(whole, 384, 0, 384, 512);

    g_assert_cmpint(count_differences(east, cut, ALL, 3), <, 50);
}

static void test_preview(Studio *studio, gconstpointer flavour)
{
    const double day = brightness_after(studio, "", 0, WHOLE_MAP);
    const ExWorld *world = ex_test_stage_run(studio->stage, "set_weather{dark = true}");
    double shown[2];

    for (int with_weather = 0; with_weather < 2; with_weather++) {
        g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, studio_camera(studio, 1));

        if (with_weather)
            ex_atmosphere_add_preview(&frame, world, 0);
        g_autoptr(GdkPixbuf) picture = studio_draw(studio, &frame);
        shown[with_weather] = mean_brightness(picture, WHOLE_MAP);
    }
    g_assert_cmpfloat(shown[false], ==, day);
    g_assert_cmpfloat_with_epsilon(shown[true], 0.42 * day, 5);
}

static void shroud_the_east(Studio *studio)
{
    cut_strips(studio->stage, 12);
    set_mission(studio->stage, "shroud", "true");
    set_mission(studio->stage, "characters",
                "[{\"id\": 1, \"type\": \"israelite\", \"x\": 1, \"y\": 1},"
                " {\"id\": 2, \"type\": \"sheep\", \"team\": \"neutral\", \"x\": 18, \"y\": 8}]");
    start_on(studio->stage, EX_DIFFICULTY_MEDIUM);
}

static void test_shroud(Studio *studio, gconstpointer flavour)
{
    const ExRect east = pixels_of(14, 0, 10, 16);
    const double day = brightness_after(studio, "", 0, east);
    g_autoptr(GdkPixbuf) bare = photograph_after(studio, "", 0);

    shroud_the_east(studio);
    g_autoptr(GdkPixbuf) shrouded = photograph_after(studio, "", 1);
    g_assert_cmpfloat(mean_brightness(shrouded, east), <, 30);
    g_assert_cmpint(count_differences(bare, shrouded, pixels_of(4, 0, 6, 16), 0), ==, 0);
    g_assert_cmpfloat_with_epsilon(brightness_after(studio, "reveal(2)", EX_SHROUD_EASING_TICKS / 2, east),
                                   day / 2, day / 3);
    g_assert_cmpfloat_with_epsilon(brightness_after(studio, "", EX_SHROUD_EASING_TICKS / 2, east), day, 2);
}

static guint count_shown(const ExWorld *world, ExCamera camera)
{
    g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, camera);

    ex_scene_add_characters(&frame, world, 0, NULL);
    return frame.figures->len + frame.shapes[EX_LAYER_GROUND]->len / 4;
}

static guint count_patches(const ExWorld *world, double side)
{
    g_auto(ExVeil) veil = ex_multitude_survey(world, 0, NULL, (ExRect){0, 0, 24, 16}, side);
    guint inked = 0;

    for (int i = 0; i < veil.squares.width * veil.squares.height; i++)
        inked += veil.pixels[4 * i + 3] > 0;
    return inked;
}

static void test_hidden_characters(Studio *studio, gconstpointer flavour)
{
    const ExVector sheep = ex_tile_get_centre((ExPoint){18, 8});

    shroud_the_east(studio);
    const ExWorld *world = studio->stage->session->world;
    const guint fine = count_patches(world, 32);
    const guint coarse = count_patches(world, 128);

    g_assert_cmpuint(count_shown(world, studio_camera(studio, 1)), ==, 1);
    g_assert_cmpuint(count_shown(world, studio_camera(studio, 0.1)), ==, 1);
    g_assert_null(ex_scene_pick(world, 0, sheep));
    ex_test_stage_run(studio->stage, "reveal(2)");
    g_assert_cmpuint(count_shown(world, studio_camera(studio, 1)), ==, 2);
    g_assert_cmpuint(count_shown(world, studio_camera(studio, 0.1)), ==, 2);
    g_assert_cmpuint(count_patches(world, 32), >, fine);
    g_assert_cmpuint(count_patches(world, 128), >, coarse);
    g_assert_nonnull(ex_scene_pick(world, 0, sheep));
}

static void test_layers(Studio *studio, gconstpointer flavour)
{
    const ExRect chest = {12 * 32 + 13, 8 * 32 - 6, 6, 8};
    g_autoptr(GdkPixbuf) alone = photograph_after(studio, "spawn{type = 'camel', x = 12, y = 8}", 0);
    g_autoptr(GdkPixbuf) under = photograph_after(
        studio,
        "add_animation{id = 'a', sprite = 'boulder', at = {12, 9}, offset = {0, -20}, layer = 'under'}", 0);
    g_autoptr(GdkPixbuf) among = photograph_after(
        studio,
        "remove_animation('a') add_animation{id = 'a', sprite = 'boulder', at = {12, 9}, offset = {0, -20}}",
        0);
    g_autoptr(GdkPixbuf) behind = photograph_after(
        studio,
        "remove_animation('a') add_animation{id = 'a', sprite = 'boulder', at = {12, 8}, offset = {0, -8}}",
        0);
    g_autoptr(GdkPixbuf) over = photograph_after(studio,
                                                 "remove_animation('a') add_animation{sprite = 'boulder', at "
                                                 "= {12, 8}, offset = {0, -8}, layer = 'over'}",
                                                 0);

    g_assert_cmpint(count_differences(alone, under, chest, 8), <, 8);
    g_assert_cmpint(count_differences(alone, among, chest, 8), >, 30);
    g_assert_cmpint(count_differences(alone, behind, chest, 8), <, 8);
    g_assert_cmpint(count_differences(alone, over, chest, 8), >, 30);
}

static void test_hazards(Studio *studio, gconstpointer flavour)
{
    const ExRect target = pixels_of(4, 11, 3, 3);
    g_autoptr(GdkPixbuf) bare = photograph_after(studio, "", 0);
    ExWorld *world =
        ex_test_stage_run(studio->stage, "add_hazard{type = 'falling_rocks', area = {5, 12, 1, 1}}\n"
                                         "add_hazard{type = 'insects', area = {18, 8, 1, 1}}");

    while (((const ExDanger *)g_ptr_array_index(world->place->hazards, 0))->falls->len == 0)
        ex_world_tick(world);

    const double early = brightness_after(studio, "set_hazard('falling_rocks', false)", 8, target);
    g_autoptr(GdkPixbuf) late = photograph_after(studio, "", 25);
    g_autoptr(GdkPixbuf) over = photograph_after(studio, "set_hazard('insects', false)", 100);

    g_assert_cmpfloat(early, <, mean_brightness(bare, target) - 1);
    g_assert_cmpfloat(mean_brightness(late, target), <, early - 10);
    g_assert_cmpint(count_differences(bare, late, pixels_of(17, 6, 3, 3), 40), >, 150);
    g_assert_cmpint(count_differences(bare, over, ALL, 0), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    studio_add_test("/render/weather/plain-day-adds-nothing", test_plain_day);
    studio_add_test("/render/weather/each-time-and-temperature-has-its-light", test_times_and_temperatures);
    studio_add_test("/render/weather/light-changes-gradually-and-turns-back-without-a-jump", test_gradual);
    studio_add_test("/render/weather/clouds-and-rain-move-and-rewind", test_moving_sky);
    studio_add_test("/render/weather/lightning-is-one-pulse", test_lightning);
    studio_add_test("/render/weather/torches-and-placed-lights-glow-in-darkness", test_glows);
    studio_add_test("/render/weather/faint-light-does-not-dim-a-torch", test_faint_light);
    studio_add_test("/render/weather/a-tall-blaze-shines-to-its-top", test_tall_blaze);
    studio_add_test("/render/weather/light-and-rain-are-fixed-to-the-ground", test_fixed_to_the_ground);
    studio_add_test("/render/weather/preview-is-never-too-dark-to-work-in", test_preview);
    studio_add_test("/render/shroud/covers-its-regions-and-eases-open", test_shroud);
    studio_add_test("/render/shroud/those-under-it-are-neither-drawn-nor-picked", test_hidden_characters);
    studio_add_test("/render/effects/animation-lies-in-its-layer", test_layers);
    studio_add_test("/render/effects/a-tall-one-shows-with-its-foot-out-of-view", test_foot_out_of_view);
    studio_add_test("/render/effects/a-towering-character-shows-as-one-does", test_towering);
    studio_add_test("/render/effects/shadow-grows-under-a-rock-and-a-swarm-shows", test_hazards);
    return g_test_run();
}
