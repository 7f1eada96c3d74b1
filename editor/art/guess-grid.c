/* Finds a sheet's grid: from lines ruled between its tiles, from the transparent gutters between its figures,
 * or else from the sizes that tiles usually have. */
#include "art/guess.h"

#include <string.h>

enum {
    SMALLEST_CELL = 8,
    WIDEST_RULE = 4,
    LARGEST_STRIP_CELL = 256,
    FEWEST_FOR_A_CUT_SHEET = 3,
};

static const int tile_sizes[] = {32, 16, 48, 64, 24};

/* A picture's columns of pixels, or its rows. */
typedef struct {
    int length;
    bool *has_ink;
    bool *is_joined; /* its ink touches that of the one before */
    bool *is_varied; /* not all of one colour */
} Axis;

typedef struct {
    int size, count;
} Division;

typedef struct {
    Division across, down;
    int margin, spacing;
} Grid;

static void axis_clear(Axis *axis)
{
    g_free(axis->has_ink);
    g_free(axis->is_joined);
    g_free(axis->is_varied);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Axis, axis_clear)

static Axis make_axis(int length)
{
    return (Axis){length, g_new0(bool, length), g_new0(bool, length), g_new0(bool, length)};
}

static bool is_ink(const ExPixels *pixels, int x, int y)
{
    return ex_rect_contains(pixels->extent, (ExPoint){x, y}) &&
           ex_pixel_is_ink(ex_pixel_at(pixels, (ExPoint){x, y}));
}

static void survey(const ExPixels *pixels, const Axis *columns, const Axis *rows)
{
    EX_FOREACH_TILE (at, pixels->extent) {
        const uint8_t *pixel = ex_pixel_at(pixels, at);

        if (ex_pixel_is_ink(pixel)) {
            columns->has_ink[at.x] = rows->has_ink[at.y] = true;
            for (int aside = -1; aside <= 1; aside++) {
                columns->is_joined[at.x] = columns->is_joined[at.x] || is_ink(pixels, at.x - 1, at.y + aside);
                rows->is_joined[at.y] = rows->is_joined[at.y] || is_ink(pixels, at.x + aside, at.y - 1);
            }
        }
        columns->is_varied[at.x] |= memcmp(pixel, ex_pixel_at(pixels, (ExPoint){at.x, 0}), EX_CHANNELS) != 0;
        rows->is_varied[at.y] |= memcmp(pixel, ex_pixel_at(pixels, (ExPoint){0, at.y}), EX_CHANNELS) != 0;
    }
}

/* How many tiles fill an axis exactly, with nothing but plain lines round them; 0 if they do not. */
static int count_ruled(const Axis *axis, int size, int margin, int spacing)
{
    const int span = axis->length - 2 * margin + spacing;

    if (span <= 0 || span % (size + spacing) != 0)
        return 0;
    for (int i = 0; i < axis->length; i++) {
        const bool is_gap =
            i < margin || i >= axis->length - margin || (i - margin) % (size + spacing) >= size;

        if (is_gap && axis->has_ink[i] && axis->is_varied[i])
            return 0;
    }
    return span / (size + spacing);
}

static bool find_ruled(const Axis *columns, const Axis *rows, Grid *grid)
{
    for (size_t i = 0; i < G_N_ELEMENTS(tile_sizes); i++) {
        for (int gaps = 0; gaps < WIDEST_RULE * (WIDEST_RULE + 1); gaps++) {
            const int size = tile_sizes[i];
            const int margin = gaps / WIDEST_RULE;
            const int spacing = 1 + gaps % WIDEST_RULE;

            *grid = (Grid){{size, count_ruled(columns, size, margin, spacing)},
                           {size, count_ruled(rows, size, margin, spacing)},
                           margin,
                           spacing};
            if (grid->across.count * grid->down.count > 2)
                return true;
        }
    }
    return false;
}

/* How many cells of a size have ink, if no cut goes through a figure and no blank cell comes before one of
 * them; otherwise 0. */
static int count_between_gutters(const Axis *axis, int size)
{
    int count = 0;

    for (int start = 0; start < axis->length; start += size) {
        if (axis->is_joined[start])
            return 0;
        if (!memchr(axis->has_ink + start, true, (size_t)MIN(size, axis->length - start)))
            continue;
        if (start != count * size)
            return 0;
        count++;
    }
    return count;
}

/* The smallest cells that fill it, or failing that, those of a sheet whose end is cut short or left over. */
static Division divide_at_gutters(const Axis *axis)
{
    Division uneven = {axis->length, 1};

    for (int size = SMALLEST_CELL; size <= axis->length / 2; size++) {
        const int count = count_between_gutters(axis, size);

        if (count > 1 && count >= uneven.count && axis->length % size == 0)
            return (Division){size, axis->length / size};
        if (count >= FEWEST_FOR_A_CUT_SHEET &&
            (count > uneven.count || (count == uneven.count && count * size <= axis->length)))
            uneven = (Division){size, count};
    }
    return uneven;
}

static bool find_tiles(ExRect extent, Grid *grid)
{
    for (size_t i = 0; i < G_N_ELEMENTS(tile_sizes); i++) {
        const int size = tile_sizes[i];

        *grid = (Grid){{size, extent.width / size}, {size, extent.height / size}};
        if (extent.width % size == 0 && extent.height % size == 0)
            return true;
    }
    return false;
}

static Grid find_grid(const ExPixels *pixels, const ExArtOptions *options)
{
    const ExRect extent = pixels->extent;
    const bool is_kind_given = ex_art_options_is_given(options, "kind");
    const bool is_tiled = is_kind_given ? !ex_art_kind_is_figure(options->kind)
                                        : ex_pixel_is_ink(ex_pixel_at(pixels, (ExPoint){0}));
    g_auto(Axis) columns = make_axis(extent.width);
    g_auto(Axis) rows = make_axis(extent.height);
    Grid ruled = {0};
    Grid tiles = {0};

    survey(pixels, &columns, &rows);

    const bool has_tiles = find_tiles(extent, &tiles);
    const Grid gutters = {divide_at_gutters(&columns), divide_at_gutters(&rows)};
    if (!has_tiles && find_ruled(&columns, &rows, &ruled))
        return ruled;
    if (has_tiles && is_tiled)
        return tiles;
    if (gutters.across.count * gutters.down.count > 1)
        return gutters;
    if (extent.width % extent.height == 0 && extent.width > 2 * extent.height &&
        extent.height <= LARGEST_STRIP_CELL)
        return (Grid){{extent.height, extent.width / extent.height}, {extent.height, 1}};
    return gutters;
}

bool ex_guess_is_grid_given(const ExArtOptions *options)
{
    return ex_art_options_is_given(options, "cell_width") ||
           ex_art_options_is_given(options, "cell_height") || ex_art_options_is_given(options, "columns") ||
           ex_art_options_is_given(options, "rows");
}

/* Works a size out from a count, or a count from a size, whichever was given. */
static Division settle(const ExArtOptions *options, int length, Division guessed, const char *size_key,
                       const char *count_key, Division asked)
{
    const int span = length - options->margin + options->spacing;
    const bool has_size = ex_art_options_is_given(options, size_key);
    const int size = has_size ? asked.size : MIN(guessed.size, length - 2 * options->margin);

    if (ex_art_options_is_given(options, count_key))
        return (Division){MAX((span - options->margin) / asked.count - options->spacing, 1), asked.count};
    if (!has_size && !ex_art_options_is_given(options, "margin") &&
        !ex_art_options_is_given(options, "spacing"))
        return guessed;
    return (Division){MAX(size, 1), MAX(span / (MAX(size, 1) + options->spacing), 1)};
}

void ex_guess_grid(const ExPixels *pixels, ExArtOptions *options)
{
    const Grid grid = find_grid(pixels, options);

    if (!ex_art_options_is_given(options, "margin"))
        options->margin = grid.margin;
    if (!ex_art_options_is_given(options, "spacing"))
        options->spacing = grid.spacing;

    const Division across = settle(options, pixels->extent.width, grid.across, "cell_width", "columns",
                                   (Division){options->cell_width, options->columns});
    const Division down = settle(options, pixels->extent.height, grid.down, "cell_height", "rows",
                                 (Division){options->cell_height, options->rows});
    options->cell_width = across.size;
    options->columns = across.count;
    options->cell_height = down.size;
    options->rows = down.count;
}
