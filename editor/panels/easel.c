#include "panels/easel.h"

#include "base/limits.h"
#include "render/sheet.h"

#include <math.h>

enum {
    CHANNELS = 4,
    MOST_CELLS = 256,
    PLAIN_BACKDROP = 0xd8c8a8
};

typedef struct {
    cairo_surface_t *surface; /* NULL if nothing shows */
    ExRect bounds;
    double scale;
} Cell;

struct ExEasel {
    const ExCampaign *campaign;
    GHashTable *sheets; /* from an ExSprite to its ExSheet, or to NULL */
    GHashTable *cells;  /* those of sprites, and whole pictures */
    char *failure;
    guint art_revision;
};

static void cell_free(gpointer data)
{
    cairo_surface_destroy(((Cell *)data)->surface);
    g_free(data);
}

ExEasel *ex_easel_new(const ExCampaign *campaign)
{
    ExEasel *easel = g_new(ExEasel, 1);

    *easel = (ExEasel){campaign, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ex_sheet_free),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, cell_free)};
    return easel;
}

void ex_easel_free(ExEasel *easel)
{
    g_hash_table_unref(easel->cells);
    g_hash_table_unref(easel->sheets);
    g_free(easel->failure);
    g_free(easel);
}

void ex_easel_forget(ExEasel *easel)
{
    g_hash_table_remove_all(easel->cells);
    g_hash_table_remove_all(easel->sheets);
    g_clear_pointer(&easel->failure, g_free);
}

void ex_easel_follow(ExEasel *easel, guint art_revision)
{
    if (art_revision != easel->art_revision)
        ex_easel_forget(easel);
    easel->art_revision = art_revision;
}

const char *ex_easel_get_failure(const ExEasel *easel)
{
    return easel->failure;
}

static void note_failure(ExEasel *easel, const GError *error)
{
    if (error) {
        g_free(easel->failure);
        easel->failure = g_strdup(error->message);
    }
}

static cairo_surface_t *make_surface(const uint8_t *rgba, int stride, ExRect size, bool is_premultiplied)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height);
    uint32_t *out = (uint32_t *)(gpointer)cairo_image_surface_get_data(surface);

    for (int y = 0; out && y < size.height; y++) {
        const uint8_t *pixel = rgba + (size_t)y * (size_t)stride;

        for (int x = 0; x < size.width; x++, pixel += CHANNELS) {
            const uint32_t share = is_premultiplied ? UINT8_MAX : pixel[3];

            *out++ = (uint32_t)pixel[3] << 24 | pixel[0] * share / UINT8_MAX << 16 |
                     pixel[1] * share / UINT8_MAX << 8 | pixel[2] * share / UINT8_MAX;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static const ExSheet *get_sheet(ExEasel *easel, const ExSprite *sprite)
{
    g_autoptr(GError) error = NULL;

    if (!g_hash_table_contains(easel->sheets, sprite))
        g_hash_table_insert(easel->sheets, (gpointer)sprite, ex_sheet_load(easel->campaign, sprite, &error));
    note_failure(easel, error);
    return g_hash_table_lookup(easel->sheets, sprite);
}

/* It lasts until the next is asked for. */
static const Cell *get_cell(ExEasel *easel, const ExLikeness *likeness, bool is_shadow)
{
    static const Cell nothing = {.scale = 1};
    const ExSheet *sheet = likeness->sprite ? get_sheet(easel, likeness->sprite) : NULL;

    if (!sheet)
        return &nothing;

    const int row = ex_sprite_get_row(sheet->sprite, likeness->variant, likeness->facing);
    const int frame = (int)(likeness->frame % (guint)sheet->sprite->frames);
    g_autofree char *key =
        g_strdup_printf("/%s %d %d %x %d", sheet->sprite->id, row, frame, likeness->team, is_shadow);
    Cell *cell = g_hash_table_lookup(easel->cells, key);
    if (cell)
        return cell;

    g_auto(ExCell) cut = is_shadow ? ex_sheet_cut_shadow(sheet, row, frame, 1)
                                   : ex_sheet_cut_picture(sheet, row, frame, 1, likeness->team);
    cell = g_new(Cell, 1);
    *cell =
        (Cell){cut.pixels ? make_surface(cut.pixels, cut.bounds.width * CHANNELS, cut.bounds, true) : NULL,
               cut.bounds, cut.scale};
    if (g_hash_table_size(easel->cells) >= MOST_CELLS)
        g_hash_table_remove_all(easel->cells);
    g_hash_table_insert(easel->cells, g_steal_pointer(&key), cell);
    return cell;
}

/* Fills @part of a cell, in its own pixels. They stay square when they are enlarged. */
static void paint_cell(cairo_t *cairo, const Cell *cell, ExRect part)
{
    cairo_matrix_t matrix;

    cairo_get_matrix(cairo, &matrix);
    cairo_set_source_surface(cairo, cell->surface, cell->bounds.x, cell->bounds.y);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             matrix.xx >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_rectangle(cairo, part.x, part.y, part.width, part.height);
    cairo_fill(cairo);
}

static void paint_whole_cell(cairo_t *cairo, const Cell *cell, ExVector at)
{
    if (!cell->surface)
        return;
    cairo_save(cairo);
    cairo_translate(cairo, at.x, at.y);
    cairo_scale(cairo, 1 / cell->scale, 1 / cell->scale);
    paint_cell(cairo, cell, cell->bounds);
    cairo_restore(cairo);
}

void ex_easel_paint_sprite(ExEasel *easel, cairo_t *cairo, const ExLikeness *likeness, ExVector at)
{
    if (likeness->has_shadow)
        paint_whole_cell(cairo, get_cell(easel, likeness, true), at);
    paint_whole_cell(cairo, get_cell(easel, likeness, false), at);
}

ExRect ex_easel_measure(ExEasel *easel, const ExLikeness *likeness)
{
    const Cell *cell = get_cell(easel, likeness, false);

    return (ExRect){(int)floor(cell->bounds.x / cell->scale), (int)floor(cell->bounds.y / cell->scale),
                    (int)ceil(cell->bounds.width / cell->scale),
                    (int)ceil(cell->bounds.height / cell->scale)};
}

static const Cell *get_picture(ExEasel *easel, const char *path, int columns, int rows)
{
    Cell *cell = g_hash_table_lookup(easel->cells, path);

    if (cell)
        return cell;

    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) picture = ex_picture_load_sheet(easel->campaign, path, columns, rows, &error);
    cell = g_new0(Cell, 1);
    cell->scale = 1;
    if (picture) {
        cell->bounds = (ExRect){0, 0, gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)};
        cell->surface = make_surface(gdk_pixbuf_read_pixels(picture), gdk_pixbuf_get_rowstride(picture),
                                     cell->bounds, false);
    }
    note_failure(easel, error);
    g_hash_table_insert(easel->cells, g_strdup(path), cell);
    return cell;
}

ExRect ex_easel_measure_picture(ExEasel *easel, const char *path)
{
    const ExRect bounds = get_picture(easel, path, 1, 1)->bounds;

    return (ExRect){-bounds.width / 2, -bounds.height / 2, bounds.width, bounds.height};
}

void ex_easel_paint_picture(ExEasel *easel, cairo_t *cairo, const char *path)
{
    const ExRect bounds = ex_easel_measure_picture(easel, path);

    paint_whole_cell(cairo, get_picture(easel, path, 1, 1), (ExVector){bounds.x, bounds.y});
}

void ex_easel_paint_ground(ExEasel *easel, cairo_t *cairo, const ExGround *ground, guint frame, ExPoint tile)
{
    const Cell *sheet =
        ground->picture ? get_picture(easel, ground->picture, ground->variations, ground->frames) : NULL;
    const ExVector centre = ex_tile_get_centre(tile);

    if (!sheet || !sheet->surface) {
        ex_cairo_set_color(cairo, ground->color << 8 | UINT8_MAX);
        cairo_rectangle(cairo, centre.x - EX_TILE_PIXELS / 2.0, centre.y - EX_TILE_PIXELS / 2.0,
                        EX_TILE_PIXELS, EX_TILE_PIXELS);
        cairo_fill(cairo);
        return;
    }

    const int width = sheet->bounds.width / ground->variations;
    const int height = sheet->bounds.height / ground->frames;
    const ExRect part = {ex_map_natural_variation(tile) % ground->variations * width,
                         (int)(frame % (guint)ground->frames) * height, width, height};
    cairo_save(cairo);
    cairo_translate(cairo, centre.x - EX_TILE_PIXELS, centre.y - EX_TILE_PIXELS);
    cairo_scale(cairo, 2.0 * EX_TILE_PIXELS / width, 2.0 * EX_TILE_PIXELS / height);
    cairo_translate(cairo, -part.x, -part.y);
    paint_cell(cairo, sheet, part);
    cairo_restore(cairo);
}

void ex_easel_paint_backdrop(const ExEasel *easel, cairo_t *cairo, const ExGround *except)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(easel->campaign, &ex_ground_record);
    const ExGround *ground = NULL;

    for (guint i = 0; i < ids->len && (!ground || ground == except); i++)
        ground = ex_campaign_find(easel->campaign, &ex_ground_record, g_ptr_array_index(ids, i), NULL);
    ex_cairo_set_color(cairo, (ground && ground != except ? ground->color : PLAIN_BACKDROP) << 8 | UINT8_MAX);
    cairo_paint(cairo);
}

void ex_cairo_set_color(cairo_t *cairo, uint32_t color)
{
    cairo_set_source_rgba(cairo, (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0,
                          (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
}

void ex_cairo_draw_grid(cairo_t *cairo, ExRect tiles, uint32_t color)
{
    const double left = (double)tiles.x * EX_TILE_PIXELS;
    const double top = (double)tiles.y * EX_TILE_PIXELS;
    const double width = (double)tiles.width * EX_TILE_PIXELS;
    const double height = (double)tiles.height * EX_TILE_PIXELS;
    cairo_matrix_t matrix;

    cairo_get_matrix(cairo, &matrix);
    for (int x = 0; x <= tiles.width; x++)
        cairo_rectangle(cairo, left + (double)x * EX_TILE_PIXELS, top, 1 / matrix.xx, height);
    for (int y = 0; y <= tiles.height; y++)
        cairo_rectangle(cairo, left, top + (double)y * EX_TILE_PIXELS, width, 1 / matrix.xx);
    ex_cairo_set_color(cairo, color);
    cairo_fill(cairo);
}
