#include "render/pictures.h"

#include "render/page.h"

#include <math.h>

enum {
    MOST_PAGES = 384, /* about 100 MB; those in view are kept, however many they are */
    HURRIED_MICROSECONDS = 40000,
    GHOST_OPACITY = 70,
};

/* A page may be shown this much larger than it was composed. */
#define GREATEST_STRETCH 1.25

typedef struct {
    uint64_t key;
    ExPage page;
    uint64_t cells, frames; /* the hashes of what its texture shows */
    GLuint texture;
    guint64 last_frame;
    GList link;
} Kept;

struct ExPictureCache {
    ExToolbox *toolbox;
    GHashTable *sheets; /* ExTileArt by id */
    GHashTable *pages;  /* Kept */
    GQueue recent;      /* Kept, the last used first */
    ExPixel *pixels;    /* NULL until a page is composed */
    guint64 frame_number;
    gint64 spent; /* microseconds, on composing in this frame */
};

static void kept_free(gpointer data)
{
    Kept *kept = data;

    glDeleteTextures(1, &kept->texture);
    g_hash_table_unref(kept->page.animations);
    g_free(kept);
}

ExPictureCache *ex_picture_cache_new(ExToolbox *toolbox)
{
    ExPictureCache *cache = g_new0(ExPictureCache, 1);

    cache->toolbox = toolbox;
    cache->sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)ex_tile_art_free);
    cache->pages = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, kept_free);
    return cache;
}

void ex_picture_cache_free(ExPictureCache *cache)
{
    g_hash_table_unref(cache->pages);
    g_hash_table_unref(cache->sheets);
    g_free(cache->pixels);
    g_free(cache);
}

void ex_picture_cache_reset(ExPictureCache *cache, bool sheets_too)
{
    g_hash_table_remove_all(cache->pages);
    g_queue_init(&cache->recent);
    if (sheets_too)
        g_hash_table_remove_all(cache->sheets);
}

void ex_picture_cache_begin_frame(ExPictureCache *cache)
{
    while (cache->recent.length > MOST_PAGES &&
           ((Kept *)g_queue_peek_tail(&cache->recent))->last_frame != cache->frame_number)
        g_hash_table_remove(cache->pages, &((Kept *)g_queue_pop_tail_link(&cache->recent)->data)->key);
    cache->frame_number++;
    cache->spent = 0;
}

static ExTileArt *get_art(ExPictureCache *cache, const ExCampaign *campaign, const char *id)
{
    ExTileArt *art = g_hash_table_lookup(cache->sheets, id);

    if (!art) {
        art = ex_tile_art_new(campaign, ex_campaign_find(campaign, &ex_tile_sheet_record, id, NULL));
        g_hash_table_insert(cache->sheets, g_strdup(id), art);
    }
    return art;
}

static void add_layer(ExPictureCache *cache, const ExFrame *frame, const ExPictureLayer *layer,
                      GArray *layers)
{
    ExPageLayer added = {layer, .hash = ex_hash_mix(0, (uint64_t)layer->opacity)};

    for (guint i = 0; i < layer->sheets->len; i++) {
        const char *id = g_ptr_array_index(layer->sheets, i);

        added.hash = ex_hash_text(added.hash, id);
        if (layer->rows.uses[i + 1] > 0)
            added.art[i + 1] = get_art(cache, frame->terrain->campaign, id);
    }
    g_array_append_val(layers, added);
}

static ExPictureLayer *gather_ghosts(const ExFrame *frame)
{
    ExPictureLayer *layer = ex_record_new(&ex_picture_layer_record);

    layer->opacity = GHOST_OPACITY;
    for (guint i = 0; i < frame->ghost_tiles->len; i++) {
        ExGhostTile ghost = g_array_index(frame->ghost_tiles, ExGhostTile, i);

        if (ex_picture_layer_find_sheet(layer, ghost.sheet->id) == EX_NO_SHEET &&
            layer->sheets->len < EX_MOST_LAYER_SHEETS)
            g_ptr_array_add(layer->sheets, g_strdup(ghost.sheet->id));
        ghost.cell.sheet = ex_picture_layer_find_sheet(layer, ghost.sheet->id);
        if (ex_rect_contains(ex_map_get_area(frame->terrain->map), ghost.at))
            ex_picture_layer_set_cell(layer, ghost.at, ghost.cell);
    }
    return layer;
}

static Kept *get_page(ExPictureCache *cache, ExPictures which, ExPage page)
{
    const uint64_t key = (uint64_t)which << 56 | (uint64_t)page.level << 48 |
                         (uint64_t)page.position.y << 16 | (uint64_t)page.position.x;
    Kept *kept = g_hash_table_lookup(cache->pages, &key);

    if (kept) {
        g_queue_unlink(&cache->recent, &kept->link);
    } else {
        kept = g_new(Kept, 1);
        *kept = (Kept){key, page, .texture = ex_gl_texture_new(), .link.data = kept};
        kept->page.animations = g_hash_table_new(NULL, NULL);
        g_hash_table_insert(cache->pages, &kept->key, kept);
    }
    g_queue_push_head_link(&cache->recent, &kept->link);
    kept->last_frame = cache->frame_number;
    return kept;
}

/* Returns false if there is no time for it. */
static bool renew(ExPictureCache *cache, const ExFrame *frame, const GArray *layers, Kept *kept,
                  uint64_t cells)
{
    const gint64 start = g_get_monotonic_time();

    if (kept->cells == cells && kept->frames == ex_page_hash_frames(&kept->page, frame->time_ms))
        return true;
    if (frame->hurried && cache->spent > HURRIED_MICROSECONDS)
        return false;
    if (!cache->pixels)
        cache->pixels = g_new(ExPixel, (size_t)EX_PAGE_TEXTURE * EX_PAGE_TEXTURE);
    ex_page_compose(&kept->page, layers, ex_map_get_area(frame->terrain->map), frame->time_ms, cache->pixels);
    kept->cells = cells;
    kept->frames = ex_page_hash_frames(&kept->page, frame->time_ms);
    if (!ex_rect_is_empty(kept->page.filled)) {
        glBindTexture(GL_TEXTURE_2D, kept->texture);
        ex_gl_texture_fill(EX_PAGE_TEXTURE, EX_PAGE_TEXTURE, cache->pixels);
    }
    cache->spent += g_get_monotonic_time() - start;
    return true;
}

static float texture_coordinate(int pixel, int first_pixel)
{
    return (float)(pixel - first_pixel + EX_PAGE_GUTTER) / EX_PAGE_TEXTURE;
}

static void draw_page(ExPictureCache *cache, const ExCamera *camera, const Kept *kept)
{
    const double size = (double)EX_TILE_PIXELS / (1 << kept->page.level); /* of a pixel, on the map */
    const ExRect whole = ex_page_get_pixels(&kept->page);
    const ExRect part = kept->page.filled;
    const ExPoint end = {part.x + part.width, part.y + part.height};
    const ExVector from = ex_camera_to_device(camera, (ExVector){part.x * size, part.y * size});
    const ExVector to = ex_camera_to_device(camera, (ExVector){end.x * size, end.y * size});

    if (ex_rect_is_empty(part))
        return;
    ex_toolbox_use(cache->toolbox, kept->page.is_opaque ? EX_PAINT_OPAQUE : EX_PAINT_PICTURE);
    glBindTexture(GL_TEXTURE_2D, kept->texture);
    ex_gl_texture_set_filter(fmod(ex_camera_get_density(camera) * size, 1) == 0 ? GL_NEAREST : GL_LINEAR);
    ex_batch_add_box(cache->toolbox->batch, (ExBox){(float)from.x, (float)from.y, (float)to.x, (float)to.y},
                     (ExBox){texture_coordinate(part.x, whole.x), texture_coordinate(part.y, whole.y),
                             texture_coordinate(end.x, whole.x), texture_coordinate(end.y, whole.y)},
                     EX_OPAQUE_WHITE);
    ex_batch_flush(cache->toolbox->batch);
}

static int choose_level(const ExCamera *camera)
{
    const double tile_pixels = ex_camera_get_density(camera) * EX_TILE_PIXELS;
    int level = 0;

    while (level < EX_TILE_LEVELS - 1 && GREATEST_STRETCH * (1 << level) < tile_pixels)
        level++;
    return level;
}

static bool draw_layers(ExPictureCache *cache, const ExFrame *frame, const GArray *layers, ExPictures which)
{
    const ExRect area = ex_map_get_area(frame->terrain->map);
    const ExRect visible = ex_rect_intersect(ex_camera_get_tiles(&frame->camera), area);
    const int level = choose_level(&frame->camera);
    const int span = EX_PAGE_PIXELS >> level;
    bool complete = true;

    if (layers->len == 0 || ex_rect_is_empty(visible))
        return true;

    const ExRect positions = ex_rect_between(
        (ExPoint){visible.x / span, visible.y / span},
        (ExPoint){(visible.x + visible.width - 1) / span, (visible.y + visible.height - 1) / span});
    EX_FOREACH_TILE (position, positions) {
        const ExPage page = {level, position};
        const uint64_t cells = ex_page_hash_cells(&page, layers, area);

        if (cells == 0)
            continue;

        Kept *kept = get_page(cache, which, page);
        complete &= renew(cache, frame, layers, kept, cells);
        draw_page(cache, &frame->camera, kept);
    }
    return complete;
}

bool ex_picture_cache_draw(ExPictureCache *cache, const ExFrame *frame, ExPictures which)
{
    const GPtrArray *all = frame->terrain->map->layers;
    const bool of_ghosts = which == EX_PICTURES_GHOSTS;

    if (of_ghosts ? frame->ghost_tiles->len == 0 : all->len == 0 || frame->hides_pictures)
        return true;

    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(ExPageLayer));
    ExPictureLayer *ghosts = of_ghosts ? gather_ghosts(frame) : NULL;
    if (ghosts)
        add_layer(cache, frame, ghosts, layers);
    for (guint i = 0; !ghosts && i < all->len; i++) {
        const ExPictureLayer *layer = g_ptr_array_index(all, i);

        if (layer->visible && layer->opacity > 0 && layer->over == (which == EX_PICTURES_OVER))
            add_layer(cache, frame, layer, layers);
    }

    const bool complete = draw_layers(cache, frame, layers, which);
    ex_record_free(&ex_picture_layer_record, ghosts);
    return complete;
}
