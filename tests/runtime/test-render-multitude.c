/* Crowds from afar. */
#include "render/multitude.h"
#include "render/scene.h"
#include "studio.h"

static const char nation[] =
    "spawn_crowd{type = 'israelite', count = 10000, area = {0, 0, 100, 100}}\n"
    "spawn_crowd{type = 'israelite', count = 1000, area = {0, 128, 100, 100}}\n"
    "spawn_crowd{type = 'egyptian_spearman', count = 10000, area = {128, 0, 100, 100}}\n"
    "spawn{type = 'egyptian_spearman', x = 400, y = 400}";

static ExWorld *settle(Studio *studio)
{
    ex_test_stage_free(studio->stage);
    studio->stage = ex_test_stage_new(512, 512);
    return ex_test_stage_run(studio->stage, "%s", nation);
}

static void test_legible(Studio *studio, gconstpointer flavour)
{
    settle(studio);
    for (int tiles_a_pixel = 1; tiles_a_pixel <= 4; tiles_a_pixel *= 2) {
        const int n = tiles_a_pixel;
        g_autoptr(GdkPixbuf) picture =
            studio_photograph(studio, studio_camera(studio, 1.0 / EX_TILE_PIXELS / n));
        const Colour sand = mean_colour(picture, (ExRect){300 / n, 100 / n, 64 / n, 64 / n});
        const Colour dense = mean_colour(picture, (ExRect){16 / n, 16 / n, 64 / n, 64 / n});
        const Colour thin = mean_colour(picture, (ExRect){16 / n, 144 / n, 64 / n, 64 / n});
        const Colour enemy = mean_colour(picture, (ExRect){144 / n, 16 / n, 64 / n, 64 / n});
        const Colour lone = mean_colour(picture, (ExRect){400 / n, 400 / n, 1, 1});

        g_assert_cmpfloat(dense.blue, >, 2 * dense.red);
        g_assert_cmpfloat(enemy.red, >, 2 * enemy.blue);
        g_assert_cmpfloat(lone.red, >, 2 * lone.green);
        g_assert_cmpfloat(thin.red, >, dense.red + 40);
        g_assert_cmpfloat(thin.red, <, sand.red - 15);
    }
}

static void test_animation_in_the_midst(Studio *studio, gconstpointer flavour)
{
    const ExCamera camera = {{50.5 * EX_TILE_PIXELS, 48 * EX_TILE_PIXELS}, 0.125, 2, 8, 1};

    settle(studio);
    ex_test_stage_run(studio->stage, "add_animation{sprite = 'pillar_of_fire', at = {50, 50}}");

    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, camera);
    const Colour fire = mean_colour(picture, (ExRect){0, 0, 2, 8});
    g_assert_cmpfloat(fire.red, >, 200);
}

static GdkPixbuf *draw(Studio *studio, const ExWorld *world, ExCamera camera, bool is_selected)
{
    const guint count = is_selected ? world->place->characters->len : 0;
    g_autoptr(GByteArray) marks = g_byte_array_set_size(g_byte_array_sized_new(count + 1), count);
    g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, camera);

    memset(marks->data, 1, count);
    ex_scene_add_characters(&frame, world, 0, marks);
    return studio_draw(studio, &frame);
}

static const ExWorld *gather(Studio *studio, int count, int width)
{
    ex_test_stage_free(studio->stage);
    studio->stage = ex_test_stage_new(width, width);
    return ex_test_stage_run(studio->stage,
                             "spawn_crowd{type = 'israelite', count = %d, area = {0, 0, %d, %d}}", count,
                             width, width);
}

/* Sand has far more red than blue. */
static void assert_blue(Studio *studio, const ExWorld *world, double zoom, bool is_selected)
{
    const double middle = world->place->terrain->map->width * EX_TILE_PIXELS / 2.0;
    g_autoptr(GdkPixbuf) picture =
        draw(studio, world, (ExCamera){{middle, middle}, zoom, 64, 64, 1}, is_selected);
    const Colour colour = mean_colour(picture, (ExRect){0, 0, 64, 64});

    g_assert_cmpfloat(colour.blue, >, colour.red + (is_selected ? 0 : 30));
}

static void test_every_zoom(Studio *studio, gconstpointer flavour)
{
    const ExWorld *world = gather(studio, 12000, 140);

    for (int percent = 2; percent <= 30; percent += 4) {
        assert_blue(studio, world, percent / 100.0, false);
        assert_blue(studio, world, percent / 100.0, true);
    }
}

static void test_selected_dots(Studio *studio, gconstpointer flavour)
{
    const ExWorld *world = gather(studio, 500, 30);
    g_autoptr(GdkPixbuf) picture = draw(studio, world, (ExCamera){{480, 480}, 0.1, 64, 64, 1}, true);
    const Colour colour = mean_colour(picture, (ExRect){0, 0, 64, 64});

    g_assert_cmpfloat(colour.blue, >, colour.red + 70);
}

static void test_sickness_from_afar(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(24, 16);
    const ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'israelite', x = 4, y = 4, sick = true}");
    g_autoptr(GByteArray) selected = g_byte_array_new();

    for (int quarters = 1; quarters <= 2; quarters++) {
        g_auto(ExFrame) frame =
            ex_frame_start(world->place->terrain, (ExCamera){{144, 144}, quarters / 4.0, 64, 64, 1});

        ex_scene_add_characters(&frame, world, 0, selected);
        g_assert_cmpint(frame.shapes[EX_LAYER_TOP]->len > 0, ==, quarters == 2);
    }
}

static void test_rings(Studio *studio, gconstpointer flavour)
{
    const ExWorld *world = gather(studio, 300, 24);
    const ExCamera camera = {{384, 384}, 4, 200, 200, 1};
    g_autoptr(GByteArray) marks = g_byte_array_new_take(memset(g_malloc(300), 1, 300), 300);
    g_auto(ExFrame) all = ex_frame_start(world->place->terrain, studio_camera(studio, 1));
    g_auto(ExFrame) one = ex_frame_start(world->place->terrain, camera);

    ex_scene_add_characters(&all, world, 0, marks);
    g_assert_cmpuint(all.rings->len, ==, 300);

    g_autoptr(GdkPixbuf) bare = studio_draw(studio, &one);
    g_array_append_val(one.rings, camera.centre);
    g_autoptr(GdkPixbuf) ringed = studio_draw(studio, &one);
    g_assert_cmpfloat(mean_colour(ringed, (ExRect){146, 99, 2, 2}).blue, >, 250);
    g_assert_cmpint(count_differences(bare, ringed, (ExRect){85, 90, 30, 20}, 0), ==, 0);
    g_assert_cmpint(count_differences(bare, ringed, (ExRect){36, 60, 12, 8}, 0), ==, 0);
}

static void test_cost_and_marks(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(512, 512);
    const ExWorld *world = ex_test_stage_run(stage, "%s", nation);
    const ExCamera camera = {{8192, 8192}, 1.0 / EX_TILE_PIXELS, 512, 512, 1};
    g_autoptr(GByteArray) marks = g_byte_array_new_take(memset(g_malloc(10000), 1, 10000), 10000);
    g_auto(ExFrame) plain = ex_frame_start(world->place->terrain, camera);
    g_auto(ExFrame) marked = ex_frame_start(world->place->terrain, camera);

    ex_scene_add_characters(&plain, world, 0, NULL);
    ex_scene_add_characters(&marked, world, 0, marks);
    g_assert_cmpuint(marked.figures->len + marked.shapes[EX_LAYER_GROUND]->len / 4 + marked.veil.patches->len,
                     <, 100);

    const ExVeil *veil = &plain.veil;
    const int in_crowd = 4 * ((10 - veil->squares.y) * veil->squares.width + 10 - veil->squares.x);
    g_assert_cmpint(marked.veil.pixels[in_crowd], >, plain.veil.pixels[in_crowd] + 60);
}

static void test_no_sparkle(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(64, 64);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 600, area = {0, 0, 32, 64}}, 60, 32)");
    const ExRect all = {0, 0, 64, 64};
    int greatest = 0;

    while (world->tick < 90) {
        g_auto(ExVeil) before = ex_multitude_survey(world, world->tick, NULL, all, EX_TILE_PIXELS);

        ex_world_tick(world);
        g_auto(ExVeil) after = ex_multitude_survey(world, world->tick, NULL, all, EX_TILE_PIXELS);
        for (int i = 0; i < 4 * after.squares.width * after.squares.height; i++)
            greatest = MAX(greatest, ABS(after.pixels[i] - before.pixels[i]));
    }
    g_assert_cmpint(greatest, >, 0);
    g_assert_cmpint(greatest, <, 64);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    studio_add_test("/render/multitude/teams-density-and-a-lone-one-are-told-apart", test_legible);
    studio_add_test("/render/multitude/has-its-teams-colour-at-every-zoom", test_every_zoom);
    studio_add_test("/render/multitude/does-not-bury-an-animation", test_animation_in_the_midst);
    studio_add_test("/render/multitude/selected-dots-keep-their-teams-colour", test_selected_dots);
    studio_add_test("/render/multitude/many-who-are-selected-stand-in-rings", test_rings);
    g_test_add_func("/render/multitude/takes-few-quads-and-pales-where-it-is-selected", test_cost_and_marks);
    g_test_add_func("/render/multitude/marching-changes-each-square-gradually", test_no_sparkle);
    g_test_add_func("/render/multitude/sickness-shows-down-to-half-size", test_sickness_from_afar);
    return g_test_run();
}
