#include "render/atlas.h"

#include <math.h>

enum {
    /* The texture doubles whenever it fills up. In software, making a large one takes as long as a frame. */
    FIRST_SIZE = 1024,
    GREATEST_SIZE = 4096,
    GREATEST_CELL = 2048, /* the size of texture that every driver has */
    GREATEST_SHRINK = 16,
    MISSING_ART_PIXELS = 20
};

#define MISSING_ART_COLOR UINT32_C(0xc040c0ff)

/* A cell may be shown this much larger than it was cut. */
#define GREATEST_STRETCH 1.1

G_STATIC_ASSERT(GREATEST_CELL <= 2 * FIRST_SIZE);

typedef struct {
    uint64_t key;
    ExRect bounds; /* as in ExCell */
    float scale;
    ExPoint corner; /* in the texture */
} Entry;

struct ExAtlas {
    ExToolbox *toolbox;
    const ExWardrobe *wardrobe;
    GHashTable *entries;
    GLuint texture;
    int size;
    ExPoint pen; /* cells are packed left to right, on shelves */
    int shelf_height;
};

ExAtlas *ex_atlas_new(ExToolbox *toolbox, const ExWardrobe *wardrobe)
{
    ExAtlas *atlas = g_new0(ExAtlas, 1);

    atlas->toolbox = toolbox;
    atlas->wardrobe = wardrobe;
    atlas->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    atlas->texture = ex_gl_texture_new();
    atlas->size = FIRST_SIZE;
    ex_gl_texture_fill(atlas->size, atlas->size, NULL);
    return atlas;
}

void ex_atlas_free(ExAtlas *atlas)
{
    glDeleteTextures(1, &atlas->texture);
    g_hash_table_unref(atlas->entries);
    g_free(atlas);
}

void ex_atlas_reset(ExAtlas *atlas)
{
    ex_batch_flush(atlas->toolbox->batch);
    g_hash_table_remove_all(atlas->entries);
    atlas->pen = (ExPoint){0};
    atlas->shelf_height = 0;
}

/* The texture must be bound, and empty. */
static void enlarge(ExAtlas *atlas)
{
    GLint most = 0;

    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most);
    if (atlas->size < MIN(most, GREATEST_SIZE)) {
        atlas->size *= 2;
        ex_gl_texture_fill(atlas->size, atlas->size, NULL);
    }
}

static ExPoint make_room(ExAtlas *atlas, ExRect bounds)
{
    if (atlas->pen.x + bounds.width > atlas->size) {
        atlas->pen = (ExPoint){0, atlas->pen.y + atlas->shelf_height};
        atlas->shelf_height = 0;
    }
    if (atlas->pen.y + bounds.height > atlas->size || bounds.width > atlas->size) {
        ex_atlas_reset(atlas);
        enlarge(atlas);
    }

    const ExPoint corner = atlas->pen;
    atlas->pen.x += bounds.width;
    atlas->shelf_height = MAX(atlas->shelf_height, bounds.height);
    return corner;
}

static const Entry *get_entry(ExAtlas *atlas, const ExSheet *sheet, const ExFigure *figure, int shrink,
                              bool shadow)
{
    const uint32_t team = sheet->mask && !shadow ? figure->team : 0;
    const uint64_t which = (uint64_t)team << 32 | (uint64_t)figure->row << 16 | (uint64_t)figure->frame << 8 |
                           (uint64_t)shrink << 1 | shadow;
    const uint64_t key = ex_hash_mix(ex_hash_mix(0, (uintptr_t)sheet), which);
    Entry *entry = g_hash_table_lookup(atlas->entries, &key);

    /* A cell too large for the texture is shrunk until it fits. */
    for (; !entry; shrink *= 2) {
        g_auto(ExCell) cell = shadow ? ex_sheet_cut_shadow(sheet, figure->row, figure->frame, shrink)
                                     : ex_sheet_cut_picture(sheet, figure->row, figure->frame, shrink, team);

        if (MAX(cell.bounds.width, cell.bounds.height) > GREATEST_CELL)
            continue;
        entry =
            g_memdup2(&(Entry){key, cell.bounds, cell.scale, make_room(atlas, cell.bounds)}, sizeof(Entry));
        g_hash_table_insert(atlas->entries, &entry->key, entry);
        if (cell.pixels)
            glTexSubImage2D(GL_TEXTURE_2D, 0, entry->corner.x, entry->corner.y, cell.bounds.width,
                            cell.bounds.height, GL_RGBA, GL_UNSIGNED_BYTE, cell.pixels);
    }
    return entry;
}

static int choose_shrink(const ExCamera *camera)
{
    int shrink = 1;

    while (shrink < GREATEST_SHRINK && GREATEST_STRETCH / shrink >= ex_camera_get_density(camera))
        shrink *= 2;
    return shrink;
}

/* Whether cells at @scale, or shrunk from it, fall pixel for pixel on the screen. */
static bool is_pixel_exact(const ExCamera *camera, int scale)
{
    return ex_camera_get_density(camera) == MIN(2.0 / choose_shrink(camera), scale);
}

/* In the pixels of a cell. Slices that meet share an edge at every scale. */
static ExRect scale_slice(ExRect slice, float scale)
{
    const ExPoint first = {(int)floorf((float)slice.x * scale), (int)floorf((float)slice.y * scale)};

    return (ExRect){first.x, first.y, (int)floorf((float)(slice.x + slice.width) * scale) - first.x,
                    (int)floorf((float)(slice.y + slice.height) * scale) - first.y};
}

static void add_entry(ExAtlas *atlas, const ExFrame *frame, const ExFigure *figure, const Entry *entry,
                      ExRect slice, bool exact)
{
    const float size = (float)ex_camera_get_density(&frame->camera) / entry->scale;
    ExVector at = ex_camera_to_device(&frame->camera, (ExVector){figure->at.x, figure->at.y + figure->sunk});
    /* The clear border is there for filtering, and need not be drawn without it. */
    ExRect part = ex_rect_grow(entry->bounds, exact ? -1 : 0);

    if (exact)
        at = (ExVector){floor(at.x + 0.5), floor(at.y + 0.5)};
    if (!ex_rect_is_empty(slice))
        part = ex_rect_intersect(part, scale_slice(slice, entry->scale));
    if (figure->sunk > 0)
        part.height = MIN(part.height, (int)(-(float)figure->sunk * entry->scale) - part.y);

    const float left = (float)at.x + (float)part.x * size;
    const float top = (float)at.y + (float)part.y * size;
    const ExBox place = {left, top, (float)at.x + (float)(part.x + part.width) * size,
                         (float)at.y + (float)(part.y + part.height) * size};
    const float side = (float)atlas->size;
    const float u = (float)(entry->corner.x + part.x - entry->bounds.x);
    const float v = (float)(entry->corner.y + part.y - entry->bounds.y);
    if (!ex_rect_is_empty(part) && place.right > 0 && place.bottom > 0 &&
        place.left < (float)(frame->camera.width * frame->camera.scale) &&
        place.top < (float)(frame->camera.height * frame->camera.scale))
        ex_batch_add_box(
            atlas->toolbox->batch, place,
            (ExBox){u / side, v / side, (u + (float)part.width) / side, (v + (float)part.height) / side},
            ex_rgba(0xffffff, figure->opacity));
}

static void begin(ExAtlas *atlas, bool exact)
{
    ex_toolbox_use(atlas->toolbox, EX_PAINT_PICTURE);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    ex_gl_texture_set_filter(exact ? GL_NEAREST : GL_LINEAR);
}

void ex_atlas_draw_shadows(ExAtlas *atlas, const ExFrame *frame)
{
    const int shrink = choose_shrink(&frame->camera);
    const bool exact = is_pixel_exact(&frame->camera, 1);

    begin(atlas, exact);
    for (guint i = 0; i < frame->figures->len; i++) {
        const ExFigure *figure = &g_array_index(frame->figures, ExFigure, i);
        const bool casts = !figure->is_shadowless && figure->sunk == 0 && figure->opacity == UINT8_MAX;
        const ExSheet *sheet = casts ? ex_wardrobe_get(atlas->wardrobe, figure->sprite) : NULL;

        if (sheet && sheet->shadow)
            add_entry(atlas, frame, figure, get_entry(atlas, sheet, figure, shrink, true), (ExRect){0},
                      exact);
    }
    ex_batch_flush(atlas->toolbox->batch);
}

static void add_missing_art(ExAtlas *atlas, const ExFrame *frame, const ExFigure *figure)
{
    const ExVector at = ex_camera_to_device(&frame->camera, figure->at);
    const float size = (float)ex_camera_get_density(&frame->camera) * MISSING_ART_PIXELS;

    ex_batch_add_box(atlas->toolbox->batch,
                     (ExBox){(float)at.x - size / 2, (float)at.y - size, (float)at.x + size / 2, (float)at.y},
                     (ExBox){0}, MISSING_ART_COLOR);
}

static ExFigure lift(ExFigure figure)
{
    figure.at.y -= figure.lift;
    return figure;
}

void ex_atlas_draw_figures(ExAtlas *atlas, const ExFrame *frame, guint first, guint end)
{
    const int shrink = choose_shrink(&frame->camera);
    const bool exact = is_pixel_exact(&frame->camera, 2);
    ExPaint current = EX_PAINT_PICTURE;

    begin(atlas, exact);
    for (guint i = first; i < end; i++) {
        const ExFigure raised = lift(g_array_index(frame->figures, ExFigure, i));
        const ExFigure *figure = &raised;
        const ExSheet *sheet = ex_wardrobe_get(atlas->wardrobe, figure->sprite);
        const ExPaint paint = !sheet                        ? EX_PAINT_COLOR
                              : figure->opacity < UINT8_MAX ? EX_PAINT_FADED
                                                            : EX_PAINT_PICTURE;

        if (paint != current)
            ex_toolbox_use(atlas->toolbox, paint);
        current = paint;
        if (sheet)
            add_entry(atlas, frame, figure, get_entry(atlas, sheet, figure, shrink, false), figure->slice,
                      exact);
        else
            add_missing_art(atlas, frame, figure);
    }
    ex_batch_flush(atlas->toolbox->batch);
}
