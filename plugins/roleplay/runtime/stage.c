#include "roleplay/runtime/stage.h"

#include "content/cast.h"
#include "content/picture.h"
#include "roleplay/runtime/sheet-types.h"

#include <math.h>

enum {
    /* Of the pictures that are kept. Those of a stage in use stay alive by its own references. */
    MOST_KEPT_BYTES = 96 * 1024 * 1024,
    /* Below this, a pixel lets a click through. */
    LEAST_OPACITY = 32,
    BLANK_SIDE = 96 /* of an object that has neither picture nor size */
};

typedef struct {
    cairo_surface_t *image; /* NULL if it could not be read */
    uint64_t stamp;
} Picture;

struct ExRoleplayGallery {
    GHashTable *pictures; /* from a path */
    size_t n_bytes;
};

static void picture_free(gpointer data)
{
    Picture *picture = data;

    cairo_surface_destroy(picture->image);
    g_free(picture);
}

ExRoleplayGallery *ex_roleplay_gallery_new(void)
{
    ExRoleplayGallery *gallery = g_new0(ExRoleplayGallery, 1);

    gallery->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, picture_free);
    return gallery;
}

void ex_roleplay_gallery_free(ExRoleplayGallery *gallery)
{
    g_hash_table_unref(gallery->pictures);
    g_free(gallery);
}

static uint32_t premultiply(const uint8_t *rgba)
{
    uint32_t pixel = rgba[3];

    for (int i = 0; i < 3; i++)
        pixel = pixel << 8U | (rgba[i] * rgba[3] + 127U) / 255;
    return pixel;
}

static uint32_t *get_row(cairo_surface_t *image, int y)
{
    return (uint32_t *)(void *)(cairo_image_surface_get_data(image) +
                                (size_t)y * cairo_image_surface_get_stride(image));
}

static cairo_surface_t *read_image(const ExCampaign *campaign, const char *path)
{
    g_autoptr(GdkPixbuf) pixbuf = ex_picture_load(campaign, path, NULL);

    if (!pixbuf)
        return NULL;

    const int width = gdk_pixbuf_get_width(pixbuf);
    const int height = gdk_pixbuf_get_height(pixbuf);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS) {
        cairo_surface_destroy(image);
        return NULL;
    }
    for (int y = 0; y < height; y++) {
        const uint8_t *from = gdk_pixbuf_read_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        uint32_t *to = get_row(image, y);

        for (int x = 0; x < width; x++)
            to[x] = premultiply(from + (size_t)4 * x);
    }
    cairo_surface_mark_dirty(image);
    return image;
}

cairo_surface_t *ex_roleplay_gallery_load(ExRoleplayGallery *gallery, const ExCampaign *campaign,
                                          const char *path)
{
    if (!path)
        return NULL;

    const uint64_t stamp = ex_campaign_get_stamp(campaign, path);
    Picture *picture = g_hash_table_lookup(gallery->pictures, path);
    if (!picture || picture->stamp != stamp) {
        if (gallery->n_bytes > MOST_KEPT_BYTES) {
            g_hash_table_remove_all(gallery->pictures);
            gallery->n_bytes = 0;
        }
        picture = g_new(Picture, 1);
        *picture = (Picture){read_image(campaign, path), stamp};
        g_hash_table_replace(gallery->pictures, g_strdup(path), picture);
        if (picture->image)
            gallery->n_bytes += (size_t)cairo_image_surface_get_stride(picture->image) *
                                (size_t)cairo_image_surface_get_height(picture->image);
    }
    return cairo_surface_reference(picture->image);
}

/* Its picture, or else the first frame of its sprite. */
static cairo_surface_t *load_item(ExRoleplayGallery *gallery, const ExCampaign *campaign, const ExItem *item)
{
    if (ex_roleplay_item_get(item)->picture)
        return ex_roleplay_gallery_load(gallery, campaign, ex_roleplay_item_get(item)->picture);

    const ExSprite *sprite = ex_campaign_find(campaign, &ex_sprite_record, item->sprite, NULL);
    cairo_surface_t *sheet = sprite ? ex_roleplay_gallery_load(gallery, campaign, sprite->picture) : NULL;

    if (!sheet)
        return NULL;

    cairo_surface_t *cell = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, MAX(cairo_image_surface_get_width(sheet) / sprite->frames, 1),
        MAX(cairo_image_surface_get_height(sheet) / (sprite->directions * sprite->variants), 1));
    cairo_t *cr = cairo_create(cell);
    cairo_set_source_surface(cr, sheet, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(sheet);
    cairo_surface_flush(cell);
    return cell;
}

static cairo_surface_t *load_object(ExRoleplayGallery *gallery, const ExCampaign *campaign,
                                    const ExRoleplayObject *object)
{
    const ExCastMember *member = ex_campaign_find(campaign, &ex_cast_member_record, object->cast, NULL);
    const ExItem *item = ex_campaign_find(campaign, &ex_item_record, object->item, NULL);

    if (object->picture)
        return ex_roleplay_gallery_load(gallery, campaign, object->picture);
    if (object->width > 0 && object->height > 0)
        return NULL;
    if (member)
        return ex_roleplay_gallery_load(gallery, campaign,
                                        ex_cast_member_get_portrait(campaign, member, NULL));
    return item ? load_item(gallery, campaign, item) : NULL;
}

int ex_roleplay_align(ExRoleplayAlignment alignment, int offset, int size, int stage_size)
{
    if (alignment == EX_ROLEPLAY_ALIGN_CENTER)
        return (stage_size - size) / 2 + offset;
    return alignment == EX_ROLEPLAY_ALIGN_END ? stage_size - size - offset : offset;
}

static void layer_clear(gpointer data)
{
    ExRoleplayLayer *layer = data;

    cairo_surface_destroy(layer->image);
    g_free(layer->object);
}

/* Takes @image, which may be NULL. */
static void add_whole(ExRoleplayStage *stage, cairo_surface_t *image)
{
    if (image)
        g_array_append_vals(stage->layers, &(ExRoleplayLayer){image, {0, 0, stage->width, stage->height}}, 1);
}

ExRoleplayStage *ex_roleplay_stage_new_for_picture(ExRoleplayGallery *gallery, const ExCampaign *campaign,
                                                   const char *path)
{
    ExRoleplayStage *stage = g_new(ExRoleplayStage, 1);
    cairo_surface_t *image = ex_roleplay_gallery_load(gallery, campaign, path);

    *stage = (ExRoleplayStage){image ? cairo_image_surface_get_width(image) : EX_ROLEPLAY_STAGE_WIDTH,
                               image ? cairo_image_surface_get_height(image) : EX_ROLEPLAY_STAGE_HEIGHT,
                               g_array_new(FALSE, FALSE, sizeof(ExRoleplayLayer))};
    g_array_set_clear_func(stage->layers, layer_clear);
    add_whole(stage, image);
    return stage;
}

static int measure(const ExRoleplayObject *object, int of_image, int given)
{
    return of_image > 0 ? MAX(of_image * object->scale / 100, 1) : given > 0 ? given : BLANK_SIDE;
}

ExRoleplayStage *ex_roleplay_stage_new(ExRoleplayGallery *gallery, const ExCampaign *campaign,
                                       const ExRoleplayLocation *location, const GPtrArray *objects)
{
    ExRoleplayStage *stage = ex_roleplay_stage_new_for_picture(gallery, campaign, location->background);
    const GPtrArray *shown = objects ? objects : location->objects;

    for (guint i = 0; i < shown->len; i++) {
        const ExRoleplayObject *object = g_ptr_array_index(shown, i);
        cairo_surface_t *image = load_object(gallery, campaign, object);
        const int width = measure(object, image ? cairo_image_surface_get_width(image) : 0, object->width);
        const int height = measure(object, image ? cairo_image_surface_get_height(image) : 0, object->height);
        const ExRect bounds = {ex_roleplay_align(object->x_align, object->x, width, stage->width),
                               ex_roleplay_align(object->y_align, object->y, height, stage->height), width,
                               height};

        g_array_append_vals(stage->layers,
                            &(ExRoleplayLayer){image, bounds, object->mirrored, g_strdup(object->id)}, 1);
    }
    add_whole(stage, ex_roleplay_gallery_load(gallery, campaign, location->overlay));
    return stage;
}

void ex_roleplay_stage_free(ExRoleplayStage *stage)
{
    g_array_unref(stage->layers);
    g_free(stage);
}

/* From the stage's pixels to those of its image. */
static cairo_matrix_t get_matrix(const ExRoleplayLayer *layer)
{
    const ExRect bounds = layer->bounds;
    const double across = (double)cairo_image_surface_get_width(layer->image) / bounds.width;
    cairo_matrix_t matrix;

    cairo_matrix_init_scale(&matrix, layer->mirrored ? -across : across,
                            (double)cairo_image_surface_get_height(layer->image) / bounds.height);
    cairo_matrix_translate(&matrix, -(bounds.x + (layer->mirrored ? bounds.width : 0)), -bounds.y);
    return matrix;
}

static void paint_halo(cairo_t *cr, cairo_pattern_t *shape, double radius)
{
    enum {
        N_RAYS = 10
    };

    cairo_set_source_rgba(cr, 1, 0.92, 0.62, 0.3);
    for (int i = 0; i < N_RAYS; i++) {
        cairo_save(cr);
        cairo_translate(cr, radius * cos(2 * G_PI * i / N_RAYS), radius * sin(2 * G_PI * i / N_RAYS));
        cairo_mask(cr, shape);
        cairo_restore(cr);
    }
}

static void paint_spot(cairo_t *cr, ExRect bounds)
{
    cairo_pattern_t *glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);

    cairo_pattern_add_color_stop_rgba(glow, 0, 1, 0.95, 0.75, 0.4);
    cairo_pattern_add_color_stop_rgba(glow, 1, 1, 0.95, 0.75, 0);
    cairo_save(cr);
    cairo_translate(cr, bounds.x + bounds.width / 2.0, bounds.y + bounds.height / 2.0);
    cairo_scale(cr, bounds.width * 0.7, bounds.height * 0.7);
    cairo_set_source(cr, glow);
    cairo_rectangle(cr, -1, -1, 2, 2);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_pattern_destroy(glow);
}

void ex_roleplay_stage_paint(const ExRoleplayStage *stage, cairo_t *cr, const char *lit)
{
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, stage->width, stage->height);
    cairo_clip(cr);
    cairo_set_source_rgb(cr, 0.06, 0.05, 0.05);
    cairo_paint(cr);
    for (guint i = 0; i < stage->layers->len; i++) {
        const ExRoleplayLayer *layer = &g_array_index(stage->layers, ExRoleplayLayer, i);
        const bool is_lit = lit && g_strcmp0(layer->object, lit) == 0;

        if (!layer->image && is_lit)
            paint_spot(cr, layer->bounds);
        if (!layer->image)
            continue;

        const cairo_matrix_t matrix = get_matrix(layer);
        cairo_pattern_t *pattern = cairo_pattern_create_for_surface(layer->image);
        cairo_pattern_set_matrix(pattern, &matrix);
        cairo_pattern_set_extend(pattern, layer->bounds.width == stage->width &&
                                                  layer->bounds.height == stage->height &&
                                                  layer->bounds.x == 0 && layer->bounds.y == 0
                                              ? CAIRO_EXTEND_PAD
                                              : CAIRO_EXTEND_NONE);
        if (is_lit)
            paint_halo(cr, pattern, stage->height / 180.0);
        cairo_set_source(cr, pattern);
        cairo_paint(cr);
        cairo_pattern_destroy(pattern);
    }
    cairo_restore(cr);
}

static bool is_hit(const ExRoleplayLayer *layer, double x, double y)
{
    const ExRect bounds = layer->bounds;

    if (x < bounds.x || y < bounds.y || x >= bounds.x + bounds.width || y >= bounds.y + bounds.height)
        return false;
    if (!layer->image)
        return true;

    const cairo_matrix_t matrix = get_matrix(layer);
    cairo_matrix_transform_point(&matrix, &x, &y);

    const int column = CLAMP((int)x, 0, cairo_image_surface_get_width(layer->image) - 1);
    const int row = CLAMP((int)y, 0, cairo_image_surface_get_height(layer->image) - 1);
    return get_row(layer->image, row)[column] >> 24U >= LEAST_OPACITY;
}

const ExRoleplayLayer *ex_roleplay_stage_pick(const ExRoleplayStage *stage, double x, double y)
{
    for (guint i = stage->layers->len; i-- > 0;) {
        const ExRoleplayLayer *layer = &g_array_index(stage->layers, ExRoleplayLayer, i);

        if (layer->object && is_hit(layer, x, y))
            return layer;
    }
    return NULL;
}

const ExRoleplayLayer *ex_roleplay_stage_find(const ExRoleplayStage *stage, const char *object)
{
    for (guint i = 0; object && i < stage->layers->len; i++) {
        const ExRoleplayLayer *layer = &g_array_index(stage->layers, ExRoleplayLayer, i);

        if (g_strcmp0(layer->object, object) == 0)
            return layer;
    }
    return NULL;
}
