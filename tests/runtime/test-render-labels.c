/* Text and hatching on the map. */
#include "studio.h"

#define ALL ((ExRect){0})

static const ExCamera camera = {{384, 256}, 1, 400, 200, 1};

static GdkPixbuf *draw(Studio *studio, const ExLabel *labels, guint count)
{
    g_auto(ExFrame) frame =
        ex_frame_start(ex_test_stage_run(studio->stage, "%s", "")->place->terrain, camera);

    for (guint i = 0; i < count; i++)
        ex_frame_add_label(&frame, &labels[i]);
    return studio_draw(studio, &frame);
}

/* White on blue. */
static ExLabel label(const char *text, int east)
{
    return (ExLabel){text, NULL, {384 + east, 256}, EX_OPAQUE_WHITE, 0x0000ffff};
}

static void test_text(Studio *studio, gconstpointer flavour)
{
    const ExLabel labels[] = {label("Marah", 0), label("<b>%s", 0), label("מרה", 0)};
    g_autoptr(GdkPixbuf) previous = draw(studio, NULL, 0);

    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        g_autoptr(GdkPixbuf) picture = draw(studio, &labels[i], 1);
        const Colour plate = mean_colour(picture, (ExRect){190, 95, 20, 10});

        g_assert_cmpfloat(plate.blue, >, 250);
        g_assert_cmpfloat(plate.red, >, 20);
        g_assert_cmpfloat(plate.red, <, 200);
        g_assert_cmpint(count_differences(previous, picture, ALL, 8), >, 50);
        g_assert_cmpint(count_differences(previous, picture, (ExRect){0, 0, 400, 80}, 0), ==, 0);
        g_set_object(&previous, picture);
    }
}

static void test_crowding(Studio *studio, gconstpointer flavour)
{
    ExLabel labels[] = {label("1", 0), label("The Wilderness of Shur", 40)};
    g_autoptr(GdkPixbuf) alone = draw(studio, labels, 1);
    g_autoptr(GdkPixbuf) crowded = draw(studio, labels, 2);

    labels[1].brief = "2";
    g_autoptr(GdkPixbuf) shortened = draw(studio, labels, 2);
    labels[1] = label("2", 40);
    g_autoptr(GdkPixbuf) brief = draw(studio, labels, 2);

    g_assert_cmpint(count_differences(alone, crowded, ALL, 0), ==, 0);
    g_assert_cmpint(count_differences(alone, shortened, ALL, 8), >, 50);
    g_assert_cmpint(count_differences(brief, shortened, ALL, 0), ==, 0);
}

static void test_balance(Studio *studio, gconstpointer flavour)
{
    const ExLabel long_one = label("603550 in 943 × 1108 tiles, with room for 1034690", 0);
    g_autoptr(GdkPixbuf) bare = draw(studio, NULL, 0);
    g_autoptr(GdkPixbuf) picture = draw(studio, &long_one, 1);

    g_assert_cmpint(count_differences(bare, picture, (ExRect){0, 0, 95, 200}, 0), ==, 0);
    g_assert_cmpint(count_differences(bare, picture, (ExRect){140, 88, 1, 24}, 8), ==, 24);
}

static void test_hatching(Studio *studio, gconstpointer flavour)
{
    g_autoptr(GdkPixbuf) bare = draw(studio, NULL, 0);
    g_auto(ExFrame) frame =
        ex_frame_start(ex_test_stage_run(studio->stage, "%s", "")->place->terrain, camera);

    ex_frame_fill_tiles(&frame, EX_LAYER_HATCHED, (ExRect){11, 7, 3, 3}, 0x000000ff);
    g_autoptr(GdkPixbuf) hatched = studio_draw(studio, &frame);
    g_assert_cmpint(count_differences(bare, hatched, ALL, 8), >, 96 * 96 / 5);
    g_assert_cmpint(count_differences(bare, hatched, ALL, 8), <, 96 * 96 / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    studio_add_test("/render/labels/any-text-shows-on-its-plate", test_text);
    studio_add_test("/render/labels/a-crowded-one-is-shortened-or-left-out", test_crowding);
    studio_add_test("/render/labels/two-lines-share-the-text", test_balance);
    studio_add_test("/render/shapes/hatching-lets-the-ground-show", test_hatching);
    return g_test_run();
}
