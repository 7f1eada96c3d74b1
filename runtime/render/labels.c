#include "render/labels.h"

#include <math.h>
#include <pango/pangocairo.h>

/* In view pixels. */
enum {
    PADDING_X = 6,
    PADDING_Y = 2,
    CORNER_RADIUS = 6,
    WIDEST_TEXT = 280,
    MOST_LINES = 3,
};

enum {
    MOST_KEPT = 1024
};

#define FONT "Cantarell, Sans Bold 12px"

typedef struct {
    GLuint texture;
    int width, height; /* in device pixels */
} Picture;

struct ExLabelCache {
    ExToolbox *toolbox;
    PangoContext *context; /* NULL until the first label, because finding the fonts takes a while */
    GHashTable *pictures;  /* by their scale, colours and text */
};

static void picture_free(gpointer data)
{
    glDeleteTextures(1, &((Picture *)data)->texture);
    g_free(data);
}

ExLabelCache *ex_label_cache_new(ExToolbox *toolbox)
{
    ExLabelCache *cache = g_new(ExLabelCache, 1);

    *cache =
        (ExLabelCache){toolbox, NULL, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, picture_free)};
    return cache;
}

void ex_label_cache_free(ExLabelCache *cache)
{
    g_clear_object(&cache->context);
    g_hash_table_unref(cache->pictures);
    g_free(cache);
}

static bool fits(PangoLayout *layout, int width, int lines)
{
    int taken = 0;

    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, &taken, NULL);
    return taken <= width && pango_layout_get_line_count(layout) == lines &&
           !pango_layout_is_ellipsized(layout);
}

/* Narrows a text of several lines for as long as it needs no more, so that no word is left alone on the last.
 */
static void balance_lines(PangoLayout *layout)
{
    enum {
        STEP = 8
    };
    const int lines = pango_layout_get_line_count(layout);
    int width = WIDEST_TEXT;

    if (lines == 1)
        return;
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    while (width > STEP && fits(layout, width - STEP, lines))
        width -= STEP;
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
}

static PangoLayout *lay_out(ExLabelCache *cache, const char *text, bool has_lines)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(FONT);

    if (!cache->context)
        cache->context = pango_font_map_create_context(pango_cairo_font_map_get_default());

    PangoLayout *layout = pango_layout_new(cache->context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, !has_lines);
    pango_layout_set_width(layout, WIDEST_TEXT * PANGO_SCALE);
    pango_layout_set_height(layout, -MOST_LINES);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_text(layout, text, -1);
    if (!has_lines)
        balance_lines(layout);
    return layout;
}

static void set_color(cairo_t *cr, uint32_t color)
{
    cairo_set_source_rgba(cr, (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0,
                          (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
}

static void fill_rounded_box(cairo_t *cr, int width, int height)
{
    const double right = width - CORNER_RADIUS;
    const double bottom = height - CORNER_RADIUS;
    const ExVector centres[] = {
        {right, bottom}, {CORNER_RADIUS, bottom}, {CORNER_RADIUS, CORNER_RADIUS}, {right, CORNER_RADIUS}};

    for (int i = 0; i < 4; i++)
        cairo_arc(cr, centres[i].x, centres[i].y, CORNER_RADIUS, i * G_PI_2, (i + 1) * G_PI_2);
    cairo_fill(cr);
}

/* Cairo's pixels are words of ARGB, and GL's are bytes of RGBA. */
static GLuint upload(const uint32_t *pixels, int width, int height)
{
    g_autofree uint32_t *bytes = g_new(uint32_t, width * height);
    const GLuint texture = ex_gl_texture_new();

    for (int i = 0; i < width * height; i++)
        bytes[i] = GUINT32_TO_BE(pixels[i] << 8 | pixels[i] >> 24);
    ex_gl_texture_fill(width, height, bytes);
    ex_gl_texture_set_filter(GL_NEAREST);
    return texture;
}

static Picture *picture_new(ExLabelCache *cache, const ExLabel *label, const char *text, int scale)
{
    g_autoptr(PangoLayout) layout = lay_out(cache, text, label->has_lines);
    PangoRectangle extent;

    pango_layout_get_pixel_extents(layout, NULL, &extent);

    const int width = extent.width + 2 * PADDING_X;
    const int height = extent.height + 2 * PADDING_Y;
    Picture picture = {0, width * scale, height * scale};
    g_autofree uint32_t *pixels = g_new0(uint32_t, picture.width * picture.height);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, picture.width, picture.height, picture.width * 4);
    cairo_t *cr = cairo_create(surface);

    cairo_scale(cr, scale, scale);
    set_color(cr, label->background);
    fill_rounded_box(cr, width, height);
    set_color(cr, label->color);
    cairo_move_to(cr, PADDING_X - extent.x, PADDING_Y - extent.y);
    pango_cairo_show_layout(cr, layout);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    picture.texture = upload(pixels, picture.width, picture.height);
    return g_memdup2(&picture, sizeof picture);
}

static const Picture *get_picture(ExLabelCache *cache, const ExLabel *label, const char *text, int scale)
{
    g_autofree char *key =
        g_strdup_printf("%d %d %x %x %s", scale, label->has_lines, label->color, label->background, text);
    Picture *picture = g_hash_table_lookup(cache->pictures, key);

    if (!picture) {
        picture = picture_new(cache, label, text, scale);
        g_hash_table_insert(cache->pictures, g_steal_pointer(&key), picture);
    }
    return picture;
}

/* On whole device pixels, and pushed in from the edges of the view. */
static ExRect place(const ExCamera *camera, const ExLabel *label, const Picture *picture)
{
    const ExVector at = ex_camera_to_device(camera, label->at);
    const int x = (int)lround(at.x) - picture->width / 2;
    const int side = (label->lift < 0) - (label->lift > 0);
    const int y = (int)lround(at.y) + (side - 1) * picture->height / 2 - label->lift * camera->scale;

    return (ExRect){MAX(MIN(x, camera->width * camera->scale - picture->width), 0),
                    MAX(MIN(y, camera->height * camera->scale - picture->height), 0), picture->width,
                    picture->height};
}

/* Returns false if the text would cover one of the rectangles that are @taken. */
static bool draw_if_free(ExLabelCache *cache, const ExCamera *camera, const ExLabel *label, const char *text,
                         GArray *taken)
{
    const Picture *picture = get_picture(cache, label, text, camera->scale);
    const ExRect box = place(camera, label, picture);

    for (guint i = 0; i < taken->len; i++) {
        if (!ex_rect_is_empty(ex_rect_intersect(box, g_array_index(taken, ExRect, i))))
            return false;
    }
    g_array_append_val(taken, box);
    glBindTexture(GL_TEXTURE_2D, picture->texture);
    ex_batch_add_box(
        cache->toolbox->batch,
        (ExBox){(float)box.x, (float)box.y, (float)(box.x + box.width), (float)(box.y + box.height)},
        (ExBox){0, 0, 1, 1}, EX_OPAQUE_WHITE);
    ex_batch_flush(cache->toolbox->batch);
    return true;
}

void ex_label_cache_draw(ExLabelCache *cache, const ExFrame *frame)
{
    if (frame->labels->len == 0)
        return;

    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(ExRect));
    if (g_hash_table_size(cache->pictures) > MOST_KEPT)
        g_hash_table_remove_all(cache->pictures);
    ex_toolbox_use(cache->toolbox, EX_PAINT_PICTURE);
    for (guint i = 0; i < frame->labels->len; i++) {
        const ExLabel *label = &g_array_index(frame->labels, ExLabel, i);

        if (ex_camera_shows(&frame->camera, label->at) &&
            !draw_if_free(cache, &frame->camera, label, label->text, taken) && label->brief)
            draw_if_free(cache, &frame->camera, label, label->brief, taken);
    }
}
