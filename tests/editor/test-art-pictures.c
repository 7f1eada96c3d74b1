/* Slicing pictures, and laying them out as sprites and ground. */
#include "art/art.h"
#include "base/json.h"
#include "support/art.h"
#include "support/support.h"

#define RED 0xc02020
#define GREEN 0x20a040

#define assert_point(point, want_x, want_y) \
    G_STMT_START \
    { \
        g_assert_cmpint((point).x, ==, (want_x)); \
        g_assert_cmpint((point).y, ==, (want_y)); \
    } \
    G_STMT_END

/* @json gives options in its own order. */
static ExArt *make_from(const char *path, const char *json)
{
    guint line = 0;
    g_autoptr(ExArtSource) source = ex_art_source_load(path, NULL);
    g_autoptr(ExValue) given = ex_json_parse(json, &line, NULL);
    g_autoptr(ExArtOptions) options = ex_art_options_new();

    g_assert_nonnull(source);
    g_assert_nonnull(given);
    for (guint i = 0; i < ex_value_length(given); i++)
        g_assert_true(
            ex_art_options_give(options, ex_value_item(given, i)->key, ex_value_item(given, i), NULL));
    return ex_art_new(source, options);
}

static ExArt *attempt(GdkPixbuf *picture, const char *quoted)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *path = ex_test_write_picture(folder, "sheet.png", picture, "png");
    g_autofree char *json = g_strdelimit(g_strdup(quoted), "'", '"');

    return make_from(path, json);
}

static ExArt *make(GdkPixbuf *picture, const char *quoted)
{
    ExArt *art = attempt(picture, quoted);

    g_assert_no_error(art->failure);
    return art;
}

/* The colour at an offset from the anchor of a cell of the sheet. */
static uint32_t look(const ExArt *art, int frame, int row, int x, int y)
{
    const ExSprite *sprite = art->sprite;
    const int width = gdk_pixbuf_get_width(art->sheet) / sprite->frames;
    const int height = gdk_pixbuf_get_height(art->sheet) / sprite->variants / sprite->directions;

    return ex_test_picture_get(art->sheet, frame * width + sprite->anchor.x + x,
                               row * height + sprite->anchor.y + y);
}

static void test_guessing_a_character(void)
{
    static const int rows[] = {3, 2, 0, 1};
    static const int columns[] = {0, 1, 2, 1};
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(3, 4);
    g_autoptr(ExArt) art = make(sheet, "{}");

    g_assert_cmpint(art->options->kind, ==, EX_ART_CHARACTER);
    assert_point(art->box, 32, 48);
    assert_point(art->sprite->anchor, 16, 43);
    g_assert_cmpint(art->sprite->directions, ==, 4);
    g_assert_cmpint(art->sprite->frames, ==, 4);
    for (int i = 0; i < 16; i++)
        g_assert_cmphex(look(art, i % 4, i / 4, 0, 0), ==,
                        ex_test_get_cell_color(columns[i % 4], rows[i / 4]));
    g_assert_cmphex(look(art, 0, 0, 0, 1), ==, EX_TEST_CLEAR);
    g_assert_cmphex(ex_test_picture_get(art->standing, 16, 43), ==, ex_test_get_cell_color(1, 3));
}

static void test_mirroring(void)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(2, 3);
    g_autoptr(ExArt) art =
        make(sheet, "{'kind': 'character', 'directions': 'down_right_up', 'anchor_x': 10}");
    g_autoptr(ExArt) plain =
        make(sheet, "{'kind': 'character', 'directions': 'down_right_up', 'mirror': false}");

    for (int x = -20; x < 20; x++) {
        const uint32_t east = x >= -4 && x < 10 ? ex_test_get_cell_color(1, 1) : EX_TEST_CLEAR;

        g_assert_cmphex(look(art, 1, 1, x, 0), ==, east);
        g_assert_cmphex(look(art, 1, 3, -1 - x, 0), ==, east);
    }
    g_assert_cmphex(look(plain, 1, 3, 0, 0), !=, ex_test_get_cell_color(1, 1));
}

static void test_side_view(void)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(4, 1);
    g_autoptr(ExArt) art = make(sheet, "{'kind': 'character', 'directions': 'right'}");

    for (int facing = 1; facing < 15; facing++)
        g_assert_cmpint(look(art, 0, ex_sprite_get_row(art->sprite, 0, facing), -8, 0) == EX_TEST_CLEAR, ==,
                        facing > 8);
}

static void test_own_order(void)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(5, 3);
    g_autoptr(ExArt) art = make(sheet, "{'kind': 'character', 'order': 'Left, - down n e', 'run': 'down', "
                                       "'stand': 1, 'stand_walks': false, 'frame_times': [5, 6, 7]}");

    g_assert_cmpint(art->sprite->frames, ==, 2);
    g_assert_cmpint(art->sprite->frame_times->len, ==, 2);
    g_assert_cmphex(look(art, 0, 0, 0, 0), ==, ex_test_get_cell_color(3, 1));
    g_assert_cmphex(look(art, 1, 3, 0, 0), ==, ex_test_get_cell_color(0, 2));
}

static void test_part(void)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(4, 3);
    g_autoptr(ExArt) art = make(sheet, "{'kind': 'feature', 'part': [1, 1, 2, 2], 'enlarge': 2}");

    g_assert_cmpint(art->sprite->variants, ==, 4);
    assert_point(art->sprite->anchor, 26, 86);
    g_assert_cmphex(look(art, 0, 2, -14, 1), ==, ex_test_get_cell_color(1, 2));
    g_assert_cmphex(look(art, 0, 2, -15, 1), ==, EX_TEST_CLEAR);
}

static void test_counts_and_sizes(void)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_picture_new(70, 38, RED);
    g_autoptr(ExArt) counted =
        make(sheet, "{'margin': 2, 'spacing': 2, 'cell_width': 5, 'columns': 2, 'rows': 3}");
    g_autoptr(ExArt) sized =
        make(sheet, "{'margin': 2, 'spacing': 2, 'columns': 9, 'cell_width': 15, 'cell_height': 34}");

    assert_point(counted->box, 32, 10);
    assert_point(ex_slices_get(counted->cells, (ExPoint){1, 2}), 36, 26);
    g_assert_cmpint(sized->cells->columns, ==, 4);
    g_assert_cmpint(sized->cells->rows, ==, 1);
}

static void test_tight_sheets(void)
{
    g_autoptr(GdkPixbuf) cut_short = ex_test_picture_new(106, 18, EX_TEST_CLEAR);
    g_autoptr(GdkPixbuf) touching = ex_test_picture_new(40, 30, EX_TEST_CLEAR);

    for (int i = 0; i < 6; i++)
        ex_test_picture_fill(cut_short, (ExRect){i * 18 + 1, 2, 15, 14}, RED);
    ex_test_picture_fill(touching, (ExRect){0, 4, 20, 10}, RED);
    ex_test_picture_fill(touching, (ExRect){2, 4, 4, 24}, RED);
    ex_test_picture_fill(touching, (ExRect){20, 18, 20, 10}, RED);

    g_autoptr(ExArt) six = make(cut_short, "{}");
    g_autoptr(ExArt) two = make(touching, "{}");
    g_assert_cmpint(six->sprite->frames, ==, 6);
    assert_point(six->box, 18, 18);
    assert_point(two->box, 20, 30);
}

static void test_ruled_tiles(void)
{
    const ExRect tiles = {0, 0, 5, 3};
    g_autoptr(GdkPixbuf) sheet = ex_test_picture_new(166, 100, 0x000000);

    EX_FOREACH_TILE (at, tiles)
        ex_test_picture_fill(sheet, (ExRect){1 + at.x * 33, 1 + at.y * 33, 32, 32},
                             ex_test_get_cell_color(at.x, at.y));

    g_autoptr(ExArt) art = make(sheet, "{}");
    g_assert_cmpint(art->options->kind, ==, EX_ART_TILES);
    g_assert_cmpint(gdk_pixbuf_get_width(art->sheet), ==, 160);
    g_assert_cmphex(ex_test_picture_get(art->sheet, 159, 64), ==, ex_test_get_cell_color(4, 2));
}

static void test_lines(void)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_picture_new(64, 64, EX_MAGENTA);

    /* Two cells in the first row and one in the second, on a square page that they do not fill. */
    ex_test_picture_fill(sheet, (ExRect){0, 20, 64, 1}, EX_CYAN);
    ex_test_picture_fill(sheet, (ExRect){0, 51, 64, 1}, EX_CYAN);
    ex_test_picture_fill(sheet, (ExRect){10, 0, 1, 20}, EX_CYAN);
    ex_test_picture_fill(sheet, (ExRect){41, 0, 1, 51}, EX_CYAN);
    ex_test_picture_fill(sheet, (ExRect){0, 0, 10, 20}, RED);
    ex_test_picture_fill(sheet, (ExRect){20, 5, 10, 15}, GREEN);
    ex_test_picture_fill(sheet, (ExRect){24, 0, 2, 8}, EX_CYAN);
    ex_test_picture_fill(sheet, (ExRect){5, 30, 30, 21}, 0x101010);

    g_autoptr(ExArt) art = make(sheet, "{}");
    g_assert_cmpint(art->options->slicing, ==, EX_SLICE_BY_DIVIDERS);
    g_assert_cmpint(art->sprite->frames, ==, 3);
    assert_point(art->box, 41, 30);
    g_assert_cmphex(look(art, 0, 0, 0, 0), ==, RED);
    g_assert_cmphex(look(art, 1, 0, 0, 0), ==, GREEN);
    g_assert_cmphex(look(art, 1, 0, -2, -15), ==, EX_CYAN);
    g_assert_cmphex(look(art, 2, 0, 0, 0), ==, 0x101010);
}

static void test_boxes(void)
{
    static const ExRect boxes[] = {{4, 6, 12, 20}, {24, 3, 20, 23}, {4, 34, 16, 16}, {21, 34, 16, 16}};
    g_autoptr(GdkPixbuf) sheet = ex_test_picture_new(56, 56, EX_MAGENTA);

    for (int i = 0; i < 4; i++) {
        ex_test_picture_fill(sheet, ex_rect_grow(boxes[i], 1), EX_CYAN);
        ex_test_picture_fill(sheet, boxes[i], ex_test_get_cell_color(i, 0));
    }
    /* A cyan ring in the art is no cell. */
    ex_test_picture_fill(sheet, (ExRect){28, 8, 6, 6}, EX_CYAN);
    ex_test_picture_fill(sheet, (ExRect){29, 9, 4, 4}, RED);

    g_autoptr(ExArt) art = make(sheet, "{'kind': 'sprite'}");
    g_assert_cmpint(art->cells->columns * art->cells->rows, ==, 4);
    for (int i = 0; i < 4; i++) {
        g_assert_cmpmem(&art->cells->rects[i], sizeof(ExRect), &boxes[i], sizeof(ExRect));
        g_assert_cmphex(look(art, i, 0, 0, 0), ==, ex_test_get_cell_color(i, 0));
    }
}

static void test_other_key(void)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_picture_new(40, 20, GREEN);

    ex_test_picture_fill(sheet, (ExRect){4, 4, 12, 12}, RED);
    ex_test_picture_fill(sheet, (ExRect){24, 4, 12, 12}, RED);
    ex_test_picture_fill(sheet, (ExRect){8, 8, 1, 1}, EX_MAGENTA);

    g_autoptr(ExArt) plain = make(sheet, "{}");
    g_autoptr(ExArt) keyed = make(sheet, "{'key': '#20a040'}");
    g_assert_false(plain->options->keyed);
    g_assert_cmpint(keyed->sprite->frames, ==, 2);
    g_assert_cmphex(ex_test_picture_get(keyed->sheet, 0, 0), ==, EX_TEST_CLEAR);
    g_assert_cmphex(ex_test_picture_get(keyed->sheet, 8, 8), ==, EX_MAGENTA);
}

/* Lays 4 × 4 tiles over black as the renderer does. Their first pixel is at (16, 16). */
static GdkPixbuf *lay_field(const ExArt *art)
{
    const ExRect tiles = {0, 0, 4, 4};
    GdkPixbuf *field = ex_test_picture_new(160, 160, 0x000000);

    EX_FOREACH_TILE (at, tiles)
        gdk_pixbuf_composite(art->sheet, field, at.x * 32, at.y * 32, 64, 64, at.x * 32, at.y * 32, 1, 1,
                             GDK_INTERP_NEAREST, 255);
    return field;
}

static int get_red(const GdkPixbuf *picture, int x, int y)
{
    return (int)(ex_test_picture_get(picture, x, y) >> 16);
}

static void test_seamless_ground(void)
{
    const ExRect pixels = {0, 0, 128, 128};
    g_autoptr(GdkPixbuf) tile = ex_test_picture_new(32, 32, RED);

    ex_test_picture_fill(tile, (ExRect){0, 0, 8, 20}, GREEN);

    g_autoptr(ExArt) art = make(tile, "{}");
    g_autoptr(GdkPixbuf) field = lay_field(art);
    g_assert_cmpint(art->options->kind, ==, EX_ART_GROUND);
    EX_FOREACH_TILE (at, pixels)
        g_assert_cmpint(ABS(get_red(field, at.x + 16, at.y + 16) - get_red(tile, at.x % 32, at.y % 32)), <=,
                        2);
    /* It fades out beyond its last tile, and is gone before its cell ends. */
    for (int y = 16; y < 144; y++) {
        g_assert_cmpint(get_red(field, 13, y), >, 0xc0 / 2);
        g_assert_cmpint(get_red(field, 10, y), <, 0xc0 - 8);
        g_assert_cmpint(get_red(field, 0, y), ==, 0);
    }
    g_assert_cmphex(art->color, ==, 0xa73425);
}

static void test_ground_with_a_seam(void)
{
    g_autoptr(GdkPixbuf) tile = ex_test_picture_new(32, 32, 0x000000);

    for (int x = 0; x < 32; x++)
        ex_test_picture_fill(tile, (ExRect){x, 0, 1, 32}, (uint32_t)(x * 4) << 16);

    g_autoptr(ExArt) art = make(tile, "{}");
    g_autoptr(GdkPixbuf) field = lay_field(art);
    for (int x = 16; x < 143; x++)
        g_assert_cmpint(ABS(get_red(field, x + 1, 64) - get_red(field, x, 64)), <, 40);
}

static void test_details(void)
{
    const ExRect cell = {0, 0, 64, 64};
    g_autoptr(GdkPixbuf) tiles = ex_test_picture_new(64, 32, RED);

    ex_test_picture_fill(tiles, (ExRect){2, 2, 28, 28}, GREEN);

    g_autoptr(ExArt) art = make(tiles, "{}");
    EX_FOREACH_TILE (at, cell)
        g_assert_true((ex_test_picture_get(art->sheet, at.x, at.y) == GREEN) ==
                      ex_rect_contains((ExRect){18, 18, 28, 28}, at));
}

static void test_shadow(void)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(3, 4);
    g_autoptr(ExArt) art = make(sheet, "{}");
    g_autoptr(ExArt) without = make(sheet, "{'shadow': false}");
    const ExPoint feet = art->sprite->shadow_anchor;

    g_assert_cmphex(ex_test_picture_get(art->standing_shadow, feet.x, feet.y), ==, 0x000000);
    g_assert_cmphex(ex_test_picture_get(art->standing_shadow, 0, 0), ==, EX_TEST_CLEAR);
    g_assert_cmpint(gdk_pixbuf_get_width(art->shadow), ==, 4 * gdk_pixbuf_get_width(art->standing_shadow));
    g_assert_null(without->shadow);
}

static void test_animated_ground(void)
{
    g_autoptr(GdkPixbuf) tiles = ex_test_picture_new(48, 32, RED);

    ex_test_picture_fill(tiles, (ExRect){32, 16, 16, 16}, GREEN);

    g_autoptr(ExArt) art = make(tiles, "{'kind': 'ground', 'cells': 'both'}");
    g_assert_cmpint(gdk_pixbuf_get_width(art->sheet), ==, 128);
    g_assert_cmpint(gdk_pixbuf_get_height(art->sheet), ==, 192);
    g_assert_cmphex(ex_test_picture_get(art->sheet, 96, 160), ==, GREEN);
    g_assert_cmphex(ex_test_picture_get(art->sheet, 96, 96), ==, RED);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"{'kind': 'character', 'directions': 'five'}", "take 5 rows, and the cells in use have 4"},
        {"{'kind': 'character', 'order': 'down sideways'}", "“sideways” is not a direction"},
        {"{'kind': 'character', 'order': 's down'}", "“down” twice"},
        {"{'kind': 'character', 'order': '- -'}", "name the directions"},
        {"{'stand': 4}", "from 1 to 3"},
        {"{'part': [2, 0, 2, 1]}", "among the sheet’s 3 × 4"},
        {"{'slicing': 'dividers'}", "no cyan"},
        {"{'kind': 'ground', 'columns': 3, 'rows': 4}", "at most 8 variants"},
        {"{'kind': 'sprite', 'cell_width': 2, 'cell_height': 2}", "256 frames"},
        {"{'columns': 8000, 'rows': 8000}", "more than the limit"},
        {"{'margin': 1000}", "all transparent"},
        {"{'kind': 'character', 'directions': 'right', 'anchor_x': 8000}", "the limit is 8192"},
        {"{'kind': 'music'}", "not a sound"},
    };
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(3, 4);

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExArt) art = attempt(sheet, cases[i][0]);

        ex_assert_failed(art->failure, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/art/a-walking-sheet-on-magenta-needs-no-options", test_guessing_a_character);
    g_test_add_func("/art/a-missing-side-is-mirrored-about-the-anchor", test_mirroring);
    g_test_add_func("/art/a-side-view-looks-west-whenever-it-goes-west", test_side_view);
    g_test_add_func("/art/directions-come-in-any-order-and-frames-may-run-down", test_own_order);
    g_test_add_func("/art/part-of-a-sheet-makes-variants", test_part);
    g_test_add_func("/art/a-count-gives-a-size-and-a-size-a-count", test_counts_and_sizes);
    g_test_add_func("/art/a-grid-is-found-though-cut-short-or-without-gutters", test_tight_sheets);
    g_test_add_func("/art/ruled-tiles-lose-their-lines", test_ruled_tiles);
    g_test_add_func("/art/cyan-lines-make-cells-of-any-size", test_lines);
    g_test_add_func("/art/cyan-boxes-make-cells-too", test_boxes);
    g_test_add_func("/art/another-colour-can-be-keyed-out", test_other_key);
    g_test_add_func("/art/a-tile-that-repeats-is-laid-as-drawn-and-fades-at-the-edge", test_seamless_ground);
    g_test_add_func("/art/a-tile-that-does-not-repeat-loses-its-seam", test_ground_with_a_seam);
    g_test_add_func("/art/a-detail-of-one-variation-stays-out-of-its-border", test_details);
    g_test_add_func("/art/a-character-gets-a-shadow-unless-it-has-its-own", test_shadow);
    g_test_add_func("/art/ground-has-variations-across-and-frames-down", test_animated_ground);
    g_test_add_func("/art/options-that-make-nothing-say-why", test_refusals);
    return g_test_run();
}
