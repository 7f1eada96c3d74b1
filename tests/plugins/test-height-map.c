/* Importing pictures as heights. */
#include "importing.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <png.h>

enum {
    WIDTH = 21,
    HEIGHT = 13
};

/* The picture that most tests save: shades of 8 bits that differ every way. */
static uint8_t shade_at(int x, int y)
{
    return (uint8_t)(x * 7 + y * y);
}

typedef struct {
    int color_type, depth, interlace;
} PngKind;

static void append_bytes(png_structp png, png_bytep bytes, size_t length)
{
    g_byte_array_append(png_get_io_ptr(png), bytes, (guint)length);
}

/* Its palette is upside down, so that an index is not a shade. */
static GByteArray *make_png(PngKind kind)
{
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    const bool has_palette = kind.color_type == PNG_COLOR_TYPE_PALETTE;
    png_color palette[UINT8_MAX + 1];

    png_set_write_fn(png, file, append_bytes, NULL);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.depth, kind.color_type, kind.interlace, 0, 0);
    png_set_gAMA(png, info, kind.depth == 16 ? 1 : 0.45455);
    for (int i = 0; i <= UINT8_MAX; i++)
        palette[UINT8_MAX - i] = (png_color){i, i, i};
    if (has_palette)
        png_set_PLTE(png, info, palette, G_N_ELEMENTS(palette));
    png_write_info(png, info);

    const int pixel_bytes = png_get_channels(png, info) * kind.depth / 8;
    const int alpha_bytes = kind.color_type & PNG_COLOR_MASK_ALPHA ? kind.depth / 8 : 0;
    for (int row = 0, n_rows = HEIGHT * png_set_interlace_handling(png); row < n_rows; row++) {
        uint8_t bytes[WIDTH * 8];

        for (int i = 0; i < WIDTH * pixel_bytes; i++) {
            const uint8_t shade = shade_at(i / pixel_bytes, row % HEIGHT);

            bytes[i] = i % pixel_bytes >= pixel_bytes - alpha_bytes ? UINT8_MAX
                       : has_palette                                ? UINT8_MAX - shade
                                                                    : shade;
        }
        png_write_row(png, bytes);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

static GString *make_netpbm(int kind, int white, const char *line_end)
{
    GString *file = g_string_new(NULL);
    const int n_channels = kind % 3 == 0 ? 3 : 1;

    g_string_printf(file, "P%d%s# 1 2%s%d %d%s%d%s", kind, line_end, line_end, WIDTH, HEIGHT, line_end, white,
                    line_end);
    for (int i = 0; i < WIDTH * HEIGHT * n_channels; i++) {
        const int sample = shade_at(i / n_channels % WIDTH, i / n_channels / WIDTH) * (white / UINT8_MAX);

        if (kind <= 3)
            g_string_append_printf(file, "%d ", sample);
        else if (white > UINT8_MAX)
            g_string_append_len(file, (char[]){(char)(sample >> 8), (char)sample}, 2);
        else
            g_string_append_c(file, (char)sample);
    }
    return file;
}

/* One row of 16-bit samples, which are grey and alpha by turns. */
static ExMap *read_row(const Importing *importing, const uint16_t *samples, int n_pixels)
{
    g_autoptr(GByteArray) file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);

    png_set_write_fn(png, file, append_bytes, NULL);
    png_set_IHDR(png, info, n_pixels, 1, 16, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_INTERLACE_NONE, 0, 0);
    png_write_info(png, info);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_swap(png);
    png_write_row(png, (png_const_bytep)samples);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return importing_read(importing, "row.png", file->data, file->len);
}

static void assert_elevations(ExMap *taken, const char *expected)
{
    g_autoptr(ExMap) map = taken;
    g_autoptr(GString) found = g_string_new(NULL);

    for (ExPoint at = {0, 0}; at.x < map->width; at.x++)
        g_string_append_printf(found, at.x > 0 ? " %d" : "%d",
                               map->rows.tiles[ex_map_index(map, at)].elevation);
    g_assert_cmpstr(found->str, ==, expected);
}

static ExMap *read_text(const Importing *importing, const char *text)
{
    return importing_read(importing, "a.pgm", text, strlen(text));
}

static ExMap *read_plain_picture(const Importing *importing)
{
    g_autoptr(GByteArray) file = make_png((PngKind){PNG_COLOR_TYPE_GRAY, 8});

    return importing_read(importing, "plain.png", file->data, file->len);
}

static void assert_reads_as_plain(const Importing *importing, const char *name, const void *bytes,
                                  size_t length)
{
    g_autoptr(ExMap) expected = read_plain_picture(importing);
    g_autoptr(ExMap) map = importing_read(importing, name, bytes, length);

    g_assert_true(ex_record_equal(&ex_map_record, map, expected));
}

static void test_each_pixel_becomes_its_tile(Importing *importing, gconstpointer unused)
{
    importing->options = "{\"lowest\": -128, \"highest\": 127, \"shades\": \"all\"}";

    g_autoptr(ExMap) map = read_plain_picture(importing);
    const ExRect extent = ex_map_get_extent(map);
    g_assert_cmpint(map->width, ==, WIDTH);
    g_assert_cmpint(map->height, ==, HEIGHT);
    EX_FOREACH_TILE (at, extent)
        g_assert_cmpint((int)map->rows.tiles[ex_map_index(map, at)].elevation, ==,
                        shade_at(CLAMP(at.x, 0, WIDTH - 1), CLAMP(at.y, 0, HEIGHT - 1)) - 128);
}

static void test_every_kind_of_png_gives_the_same_map(Importing *importing, gconstpointer unused)
{
    static const int color_types[] = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB,
                                      PNG_COLOR_TYPE_RGB_ALPHA, PNG_COLOR_TYPE_PALETTE};

    for (size_t i = 0; i < G_N_ELEMENTS(color_types); i++) {
        for (int depth = 8; depth <= (color_types[i] == PNG_COLOR_TYPE_PALETTE ? 8 : 16); depth += 8) {
            for (int interlace = PNG_INTERLACE_NONE; interlace <= PNG_INTERLACE_ADAM7; interlace++) {
                g_autoptr(GByteArray) file = make_png((PngKind){color_types[i], depth, interlace});

                assert_reads_as_plain(importing, "A.PNG", file->data, file->len);
            }
        }
    }
}

static void test_every_kind_of_netpbm_gives_the_same_map(Importing *importing, gconstpointer unused)
{
    static const int kinds[] = {2, 3, 5, 6};
    static const int whites[] = {UINT8_MAX, 4 * UINT8_MAX, UINT16_MAX};

    for (size_t i = 0; i < G_N_ELEMENTS(kinds) * G_N_ELEMENTS(whites); i++) {
        const int kind = kinds[i % G_N_ELEMENTS(kinds)];
        const int white = whites[i / G_N_ELEMENTS(kinds)];
        g_autoptr(GString) from_linux = make_netpbm(kind, white, "\n");
        g_autoptr(GString) from_windows = make_netpbm(kind, white, "\r\n");

        assert_reads_as_plain(importing, "a.pgm", from_linux->str, from_linux->len);
        assert_reads_as_plain(importing, "a.pgm", from_windows->str, from_windows->len);
    }
}

static void test_the_contents_tell_the_format(Importing *importing, gconstpointer unused)
{
    g_autoptr(GByteArray) png = make_png((PngKind){PNG_COLOR_TYPE_RGB, 8});
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(png->data, png->len, NULL);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
    g_autofree char *bmp = NULL;
    size_t length = 0;

    g_assert_true(gdk_pixbuf_save_to_buffer(picture, &bmp, &length, "bmp", NULL, NULL));
    assert_reads_as_plain(importing, "a.bmp", bmp, length);
    assert_reads_as_plain(importing, "misnamed.png", bmp, length);
    assert_reads_as_plain(importing, "download", png->data, png->len);
    importing_refuse(importing, "notes.txt", "hello", 5,
                     "notes.txt: this kind of file cannot be imported; these can: .map, .png");
}

static void test_all_16_bits_count(Importing *importing, gconstpointer unused)
{
    static const uint16_t samples[] = {0x4000, 1, 0x4001, 1, 0x4002, 1, 0x4004, 1};

    assert_elevations(read_row(importing, samples, 4), "-16 4 24 64");
    assert_elevations(read_text(importing, "P5 3 1 65535\n\x40\x01\x40\x02\x40\x05"), "-16 4 64");
}

static void test_a_transparent_pixel_is_lowest_and_sets_no_range(Importing *importing, gconstpointer unused)
{
    static const uint16_t samples[] = {100, 9, UINT16_MAX, 0, 0, 0, 150, 9, 200, 9};

    assert_elevations(read_row(importing, samples, 5), "-16 -16 -16 24 64");
}

static void test_the_options_set_the_range(Importing *importing, gconstpointer unused)
{
    static const char picture[] = "P2 3 1 100 20 30 60";

    assert_elevations(read_text(importing, "P2 2 1 100 50 50"), "24 24");
    importing->options = "{\"lowest\": 0, \"highest\": 20}";
    assert_elevations(read_text(importing, picture), "0 5 20");
    importing->options = "{\"lowest\": 20, \"highest\": 0}";
    assert_elevations(read_text(importing, picture), "20 15 0");
    importing->options = "{\"lowest\": 0, \"highest\": 20, \"shades\": \"all\"}";
    assert_elevations(read_text(importing, picture), "4 6 12");
    assert_elevations(read_text(importing, "P3 3 1 1 0 0 1 1 0 0 0 1 0"), "2 6 12");
}

static void test_the_ground_follows_the_height_and_blocks_nothing(Importing *importing, gconstpointer unused)
{
    g_autoptr(GString) slope = g_string_new("P2 128 128 127");
    int n_features = 0;

    for (int i = 0; i < 128 * 128; i++)
        g_string_append_printf(slope, " %d", i % 128);
    importing->options = "{\"vegetation\": 100}";

    g_autoptr(ExMap) map = read_text(importing, slope->str);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(importing->campaign, map);
    const ExRect area = ex_map_get_area(map);
    g_assert_cmpstr(terrain->grounds[ex_terrain_get_tile(terrain, (ExPoint){0, 9}).ground]->id, ==, "sand");
    g_assert_cmpstr(terrain->grounds[ex_terrain_get_tile(terrain, (ExPoint){35, 9}).ground]->id, ==, "grass");
    g_assert_cmpstr(terrain->grounds[ex_terrain_get_tile(terrain, (ExPoint){127, 9}).ground]->id, ==, "rock");
    EX_FOREACH_TILE (at, area) {
        g_assert_false(ex_terrain_is_solid(terrain, at));
        n_features += ex_terrain_get_feature(terrain, at) != NULL;
    }
    g_assert_cmpint(n_features, >, 0);
}

static void test_a_mistake_names_its_cause(Importing *importing, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"", "a.pgm: the file is empty"},
        {"no picture at all", "a.pgm: "},
        {"P5 2 3 255\nabc", "a.pgm: the file ends after 1 of its 3 rows"},
        {"P2 2 1 9 1 10", "a.pgm: pixel (1, 0) is not a number from 0 to 9"},
        {"P2 2 1 9 x 1", "pixel (0, 0) is not a number"},
        {"P5 2 1 0 ab", "a maximum value from 1 to 65535"},
        {"P5 4097 1 255\n", "4097 × 1 is outside the limits of a map"},
        {"P5 99999999999999999999 1 255\n", "is outside the limits of a map"},
    };
    g_autoptr(GByteArray) png = make_png((PngKind){PNG_COLOR_TYPE_GRAY, 16});

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        importing_refuse(importing, "a.pgm", cases[i][0], strlen(cases[i][0]), cases[i][1]);
    importing_refuse(importing, "a.png", png->data, png->len / 2,
                     "a.png: the PNG picture is damaged: the file ends too soon");
}

static void test_a_picture_that_is_cut_short_is_refused(Importing *importing, gconstpointer unused)
{
    static const char *const formats[] = {"jpeg", "bmp"};
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 1024, 1024);

    gdk_pixbuf_fill(picture, 0x808080ff);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *file = NULL;
        size_t length = 0;

        g_assert_true(gdk_pixbuf_save_to_buffer(picture, &file, &length, formats[i], NULL, NULL));
        ex_map_free(importing_read(importing, "a.jpg", file, length));
        importing_refuse(importing, "a.jpg", file, length * 3 / 4, "a.jpg: the file ends too soon");
    }
}

/* The file has no pixels, so only a refusal before decoding can name its size. */
static void test_a_huge_png_is_refused_by_its_header(Importing *importing, gconstpointer unused)
{
    g_autoptr(GByteArray) file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);

    png_set_write_fn(png, file, append_bytes, NULL);
    png_set_IHDR(png, info, 100000, 100000, 16, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, 0, 0);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
    png_destroy_write_struct(&png, &info);
    importing_refuse(importing, "a.png", file->data, file->len, "100000 × 100000 is outside the limits");
}

static void test_damage_does_no_harm(Importing *importing, gconstpointer unused)
{
    g_autoptr(GByteArray) png = make_png((PngKind){PNG_COLOR_TYPE_RGB_ALPHA, 16, PNG_INTERLACE_ADAM7});
    static const char pgm[] = "P5 3 2 999\n\1a\1b\1c\2d\2e\2f";

    importing_survive_damage(importing, "a.png", png->data, png->len);
    importing_survive_damage(importing, "a.pgm", pgm, strlen(pgm));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    importing_add_test("/import/height-map/each-pixel-becomes-its-tile", test_each_pixel_becomes_its_tile);
    importing_add_test("/import/height-map/every-kind-of-png-gives-the-same-map",
                       test_every_kind_of_png_gives_the_same_map);
    importing_add_test("/import/height-map/every-kind-of-netpbm-gives-the-same-map",
                       test_every_kind_of_netpbm_gives_the_same_map);
    importing_add_test("/import/height-map/the-contents-tell-the-format", test_the_contents_tell_the_format);
    importing_add_test("/import/height-map/all-16-bits-count", test_all_16_bits_count);
    importing_add_test("/import/height-map/a-transparent-pixel-is-lowest-and-sets-no-range",
                       test_a_transparent_pixel_is_lowest_and_sets_no_range);
    importing_add_test("/import/height-map/the-options-set-the-range", test_the_options_set_the_range);
    importing_add_test("/import/height-map/the-ground-follows-the-height-and-blocks-nothing",
                       test_the_ground_follows_the_height_and_blocks_nothing);
    importing_add_test("/import/height-map/a-mistake-names-its-cause", test_a_mistake_names_its_cause);
    importing_add_test("/import/height-map/a-huge-png-is-refused-by-its-header",
                       test_a_huge_png_is_refused_by_its_header);
    importing_add_test("/import/height-map/damage-does-no-harm", test_damage_does_no_harm);
    importing_add_test("/import/height-map/a-picture-that-is-cut-short-is-refused",
                       test_a_picture_that_is_cut_short_is_refused);
    return g_test_run();
}
