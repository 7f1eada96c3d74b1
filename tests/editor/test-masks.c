/* Sets of tiles, and painting within one and through a mirror. */
#include "support/support.h"
#include "terrain/generator.h"
#include "terrain/sculpt.h"
#include "terrain/starter.h"

enum {
    WIDTH = 30,
    HEIGHT = 21
};

#define WHOLE ((ExRect){0, 0, WIDTH, HEIGHT})

typedef struct {
    char *folder;
    ExDocument *document;
    const ExMap *map;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    fixture->folder = ex_test_make_folder();
    fixture->document = ex_starter_create_blank(fixture->folder, "Masks", WIDTH, HEIGHT, NULL);
    fixture->map =
        ex_campaign_find(ex_document_get_campaign(fixture->document), &ex_map_record, "start", NULL);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_object_unref(fixture->document);
    ex_test_remove_folder(fixture->folder);
}

static ExTile tile_at(const ExMap *map, ExPoint at)
{
    return map->rows.tiles[ex_map_index(map, at)];
}

static ExInk tint(int number)
{
    ExInk ink = EX_NO_INK;

    ink.tint = number;
    return ink;
}

static void test_combining(void)
{
    g_autoptr(ExMask) square = ex_mask_new_rectangle((ExRect){2, 2, 4, 4});
    g_autoptr(ExMask) bar = ex_mask_new_rectangle((ExRect){4, 0, 5, 9});
    g_autoptr(ExMask) both = ex_mask_add(square, bar);
    g_autoptr(ExMask) rest = ex_mask_subtract(square, bar);
    g_autoptr(ExMask) cut_off = ex_mask_copy(square, (ExPoint){-5, 0}, WHOLE);

    g_assert_cmpuint(both->count, ==, 45 + 8);
    g_assert_false(ex_mask_has(both, (ExPoint){2, 0}));
    g_assert_cmpuint(rest->count, ==, 8);
    g_assert_cmpint(rest->bounds.width, ==, 2);
    g_assert_cmpuint(cut_off->count, ==, 4);
    g_assert_null(ex_mask_subtract(square, both));
    g_assert_null(ex_mask_subtract(NULL, bar));
}

static void test_lasso(void)
{
    const ExPoint triangle[] = {{0, 0}, {8, 0}, {0, 8}};
    const ExPoint twice_round[] = {{-9, -9}, {4, -9}, {4, 2}, {-9, 2}, {-9, -9}, {4, -9}, {4, 2}, {-9, 2}};
    g_autoptr(ExMask) half = ex_mask_new_outlined(triangle, G_N_ELEMENTS(triangle), WHOLE);
    g_autoptr(ExMask) corner = ex_mask_new_outlined(twice_round, G_N_ELEMENTS(twice_round), WHOLE);

    EX_FOREACH_TILE (at, WHOLE)
        g_assert_cmpint(ex_mask_has(half, at), ==, at.x + at.y <= 8);
    g_assert_cmpuint(corner->count, ==, 15);
    for (int slant = 1; slant < 12; slant++) {
        const ExPoint steep[] = {{1, 0}, {14, 0}, {14 + slant, 17}, {slant, 19}};
        g_autoptr(ExMask) mask = ex_mask_new_outlined(steep, G_N_ELEMENTS(steep), WHOLE);

        EX_FOREACH_TILE (at, WHOLE)
            g_assert_true(ex_mask_has(mask, at) || !ex_mask_has(mask, (ExPoint){at.x - 1, at.y}) ||
                          !ex_mask_has(mask, (ExPoint){at.x + 1, at.y}));
    }
}

static void test_same_ground(Fixture *fixture, gconstpointer data)
{
    ExInk grass = EX_NO_INK;

    ex_edit_load_ink(fixture->document, "start", &ex_ground_record, "grass", &grass, NULL);
    ex_edit_ink_area(fixture->document, "start", (ExRect){1, 1, 3, 3}, &grass);
    ex_edit_ink_area(fixture->document, "start", (ExRect){4, 4, 2, 2}, &grass);

    g_autoptr(ExMask) joined = ex_mask_new_joined(fixture->map, (ExPoint){2, 2}, WHOLE, NULL);
    g_autoptr(ExMask) alike = ex_mask_new_alike(fixture->map, (ExPoint){2, 2});
    g_assert_cmpuint(joined->count, ==, 9);
    g_assert_cmpuint(alike->count, ==, 13);
}

static void paint_with_every_tool(const Fixture *fixture, const ExStencil *stencil)
{
    const ExStroke spray = {{6, false, 25}, tint(1), 50, 7, .stencil = *stencil};
    const ExInk other = tint(2);

    ex_stroke_draw_line(&spray, fixture->document, "start", (ExPoint){4, 3}, (ExPoint){18, 12});
    ex_fill_rectangle(fixture->document, "start", (ExRect){2, 1, 9, 3}, &other, stencil);
    for (ExSculptAction action = EX_SCULPT_RAISE; action <= EX_SCULPT_ROUGHEN; action++) {
        const ExSculptSettings settings = {action, {8, false, 80}, 5, 9, 3, *stencil};
        g_autoptr(ExSculptor) sculptor = ex_sculptor_new(fixture->document, "start", &settings);

        ex_sculptor_dab(sculptor, (ExPoint){9 + (int)action, 6});
        ex_sculptor_dab(sculptor, (ExPoint){13, 4 + (int)action});
    }
    ex_sculpt_ramp(fixture->document, "start", (ExPoint){13, 8}, (ExPoint){22, 17}, 2, stencil);
}

static void test_mirrors(Fixture *fixture, gconstpointer data)
{
    for (ExMirror mirror = EX_MIRROR_LEFT_RIGHT; mirror < EX_N_MIRRORS; mirror++) {
        const bool across = mirror != EX_MIRROR_TOP_BOTTOM;
        const bool down = mirror == EX_MIRROR_TOP_BOTTOM || mirror == EX_MIRROR_HALF_TURN;

        ex_document_begin(fixture->document, "Paint");
        paint_with_every_tool(fixture, &(ExStencil){.mirror = mirror, .axis = {WIDTH, HEIGHT}});
        g_assert_cmpuint(tile_at(fixture->map, (ExPoint){2, 1}).tint, ==, 2);
        g_assert_cmpint(tile_at(fixture->map, (ExPoint){2, HEIGHT - 2}).tint == 2, ==,
                        mirror == EX_MIRROR_TOP_BOTTOM || mirror == EX_MIRROR_BOTH);
        EX_FOREACH_TILE (at, WHOLE) {
            const ExPoint twin = {across ? WIDTH - 1 - at.x : at.x, down ? HEIGHT - 1 - at.y : at.y};

            g_assert_cmpuint(tile_at(fixture->map, at).tint, ==, tile_at(fixture->map, twin).tint);
            g_assert_cmpint((int)tile_at(fixture->map, at).elevation, ==,
                            (int)tile_at(fixture->map, twin).elevation);
        }
        ex_document_cancel(fixture->document);
    }
}

static void test_axis_is_painted_once(Fixture *fixture, gconstpointer data)
{
    const ExSculptSettings settings = {
        EX_SCULPT_RAISE, {5, true}, 4, .stencil = {.mirror = EX_MIRROR_BOTH, .axis = {11, 11}}};
    g_autoptr(ExSculptor) sculptor = ex_sculptor_new(fixture->document, "start", &settings);

    ex_sculptor_dab(sculptor, (ExPoint){4, 4});
    EX_FOREACH_TILE (at, WHOLE)
        g_assert_cmpint((int)tile_at(fixture->map, at).elevation, ==,
                        ex_rect_contains((ExRect){2, 2, 7, 7}, at) ? 4 : 0);
}

static void assert_changed_only_within(const ExMap *map, const ExMask *mask)
{
    int changed = 0;

    EX_FOREACH_TILE (at, ex_map_get_extent(map)) {
        const ExTile tile = tile_at(map, at);
        const bool differs = tile.tint != 0 || tile.elevation != 0 || tile.ground != 0 ||
                             map->rows.features[ex_map_index(map, at)] != EX_NO_FEATURE;

        g_assert_true(!differs || ex_mask_has(mask, at));
        changed += differs;
    }
    g_assert_cmpint(changed, >, 50);
}

static void test_keeping_within(Fixture *fixture, gconstpointer data)
{
    const ExPoint corners[] = {{0, 0}, {WIDTH, 0}, {0, HEIGHT}};
    g_autoptr(ExMask) mask = ex_mask_new_outlined(corners, G_N_ELEMENTS(corners), WHOLE);
    g_autoptr(ExLandscape) landscape = ex_landscape_new();
    const ExInk ink = tint(3);

    landscape->water = 100;

    g_autoptr(ExGenerator) generator =
        ex_generator_new_within(ex_document_get_campaign(fixture->document), landscape,
                                ex_record_copy(&ex_map_record, fixture->map), mask, NULL);
    g_autoptr(ExMap) generated = ex_generator_run(generator, NULL, NULL);
    assert_changed_only_within(generated, mask);
    EX_FOREACH_TILE (at, ex_rect_grow(WHOLE, -1))
        g_assert_true(ex_mask_has(mask, (ExPoint){at.x + 1, at.y}) ||
                      ABS(tile_at(generated, at).elevation) <= 3);

    ex_flood_fill(fixture->document, "start", (ExPoint){1, 1}, &ink, &(ExStencil){mask});
    paint_with_every_tool(fixture, &(ExStencil){mask, EX_MIRROR_BOTH, {WIDTH, HEIGHT}});
    assert_changed_only_within(fixture->map, mask);
}

#define ADD(path, test) g_test_add("/masks/" path, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/masks/adding-and-subtracting-keep-the-bounds-tight", test_combining);
    g_test_add_func("/masks/a-lasso-takes-its-path-and-all-that-it-goes-round", test_lasso);
    ADD("same-ground-is-joined-by-sides-or-anywhere", test_same_ground);
    ADD("every-tool-mirrors-exactly", test_mirrors);
    ADD("a-dab-across-the-axis-counts-once", test_axis_is_painted_once);
    ADD("brushes-fill-and-the-generator-keep-within-a-mask", test_keeping_within);
    return g_test_run();
}
