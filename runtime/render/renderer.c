#include "render/renderer.h"

#include "render/atlas.h"
#include "render/brightness.h"
#include "render/ground.h"
#include "render/labels.h"
#include "render/lens.h"
#include "render/pictures.h"
#include "render/sea-walls.h"
#include "render/veils.h"

#include <math.h>

/* In map pixels. */
enum {
    RING_HALF_WIDTH = 16,
    RING_HALF_HEIGHT = 10,
};

struct ExRenderer {
    ExToolbox *toolbox;
    ExGroundCache *ground;
    ExPictureCache *pictures;
    ExWardrobe *wardrobe;
    ExAtlas *atlas;
    ExLabelCache *labels;
    GLuint veil, light, shroud, sea_walls;
    ExLens lens;
};

ExRenderer *ex_renderer_new(GError **error)
{
    if (!ex_gl_check(error))
        return NULL;

    ExRenderer *renderer = g_new0(ExRenderer, 1);
    renderer->toolbox = ex_toolbox_new();
    renderer->ground = ex_ground_cache_new(renderer->toolbox);
    renderer->pictures = ex_picture_cache_new(renderer->toolbox);
    renderer->wardrobe = ex_wardrobe_new();
    renderer->atlas = ex_atlas_new(renderer->toolbox, renderer->wardrobe);
    renderer->labels = ex_label_cache_new(renderer->toolbox);
    renderer->veil = ex_gl_texture_new();
    renderer->light = ex_gl_texture_new();
    renderer->shroud = ex_gl_texture_new();
    renderer->sea_walls = ex_gl_texture_new();
    return renderer;
}

void ex_renderer_free(ExRenderer *renderer)
{
    glDeleteTextures(1, &renderer->veil);
    glDeleteTextures(1, &renderer->light);
    glDeleteTextures(1, &renderer->shroud);
    glDeleteTextures(1, &renderer->sea_walls);
    ex_lens_clear(&renderer->lens);
    ex_label_cache_free(renderer->labels);
    ex_atlas_free(renderer->atlas);
    ex_wardrobe_free(renderer->wardrobe);
    ex_picture_cache_free(renderer->pictures);
    ex_ground_cache_free(renderer->ground);
    ex_toolbox_free(renderer->toolbox);
    g_free(renderer);
}

void ex_renderer_forget(ExRenderer *renderer, ExForget what)
{
    if (what != EX_FORGET_NOTHING) {
        ex_ground_cache_reset(renderer->ground, what == EX_FORGET_EVERYTHING);
        ex_picture_cache_reset(renderer->pictures, what == EX_FORGET_EVERYTHING);
    }
    if (what == EX_FORGET_EVERYTHING) {
        ex_atlas_reset(renderer->atlas);
        ex_wardrobe_empty(renderer->wardrobe);
    }
}

static ExVector locate_in_depth(const ExFigure *figure)
{
    return (ExVector){figure->at.x, figure->at.y + figure->depth};
}

static int compare_depths(gconstpointer a, gconstpointer b)
{
    const int strata = ((const ExFigure *)a)->stratum - ((const ExFigure *)b)->stratum;
    const ExVector first = locate_in_depth(a);
    const ExVector second = locate_in_depth(b);

    if (strata != 0)
        return strata;
    return first.y != second.y ? (first.y > second.y) - (first.y < second.y)
                               : (first.x > second.x) - (first.x < second.x);
}

static void draw_shapes(ExRenderer *renderer, const ExFrame *frame, ExLayer layer)
{
    const GArray *corners = frame->shapes[layer];

    if (corners->len == 0)
        return;
    ex_toolbox_use(renderer->toolbox, layer == EX_LAYER_HATCHED ? EX_PAINT_STRIPES : EX_PAINT_COLOR);
    for (guint i = 0; i < corners->len; i += 4)
        ex_batch_add_quad(renderer->toolbox->batch, &g_array_index(corners, ExCorner, i));
    ex_batch_flush(renderer->toolbox->batch);
}

static ExBox locate_box(const ExFrame *frame, ExVector first, ExVector end)
{
    const ExVector from = ex_camera_to_device(&frame->camera, first);
    const ExVector to = ex_camera_to_device(&frame->camera, end);

    return (ExBox){(float)from.x, (float)from.y, (float)to.x, (float)to.y};
}

static void draw_rings(ExRenderer *renderer, const ExFrame *frame)
{
    if (frame->rings->len == 0)
        return;
    ex_toolbox_use(renderer->toolbox, EX_PAINT_RING);
    for (guint i = 0; i < frame->rings->len; i++) {
        const ExVector feet = g_array_index(frame->rings, ExVector, i);

        ex_batch_add_box(renderer->toolbox->batch,
                         locate_box(frame, (ExVector){feet.x - RING_HALF_WIDTH, feet.y - RING_HALF_HEIGHT},
                                    (ExVector){feet.x + RING_HALF_WIDTH, feet.y + RING_HALF_HEIGHT}),
                         (ExBox){-1, -1, 1, 1}, EX_OPAQUE_WHITE);
    }
    ex_batch_flush(renderer->toolbox->batch);
}

/* A multitude lies over all of them but those of the upper strata. */
static void draw_figures(ExRenderer *renderer, const ExFrame *frame)
{
    guint lower = frame->figures->len;

    while (lower > 0 && g_array_index(frame->figures, ExFigure, lower - 1).stratum > 0)
        lower--;
    ex_atlas_draw_figures(renderer->atlas, frame, 0, lower);
    ex_veils_draw_multitude(renderer->toolbox, frame, renderer->veil);
    ex_atlas_draw_figures(renderer->atlas, frame, lower, frame->figures->len);
}

/* Clears what the map does not cover, and keeps figures from overhanging a margin that is not shown. Returns
 * whether it has set the scissors to the map. */
static bool frame_the_map(const ExFrame *frame, int width, int height)
{
    const ExRect area = ex_frame_get_area(frame);
    const ExVector from = ex_camera_to_device(&frame->camera, ex_tile_get_corner((ExPoint){area.x, area.y}));
    const ExVector to = ex_camera_to_device(
        &frame->camera, ex_tile_get_corner((ExPoint){area.x + area.width, area.y + area.height}));
    const ExRect screen = {0, 0, width, height};
    const ExRect map = ex_rect_between((ExPoint){(int)lround(from.x), (int)lround(from.y)},
                                       (ExPoint){(int)lround(to.x) - 1, (int)lround(to.y) - 1});
    const ExRect clip = ex_rect_intersect(screen, map);

    if (ex_rect_covers(map, screen))
        return false;
    glClearColor(0.13F, 0.12F, 0.12F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glScissor(clip.x, height - clip.y - clip.height, clip.width, clip.height);
    if (!frame->with_margin)
        glEnable(GL_SCISSOR_TEST);
    return true;
}

bool ex_renderer_draw(ExRenderer *renderer, ExFrame *frame)
{
    const int width = frame->camera.width * frame->camera.scale;
    const int height = frame->camera.height * frame->camera.scale;
    GLint target = 0;

    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &target);
    glDisable(GL_DEPTH_TEST);
    ex_wardrobe_order(renderer->wardrobe, frame);
    bool complete = ex_ground_cache_prepare(renderer->ground, frame);
    ex_wardrobe_collect(renderer->wardrobe);
    ex_picture_cache_begin_frame(renderer->pictures);

    ex_lens_begin(&renderer->lens, frame, (GLuint)target);
    ex_batch_begin(renderer->toolbox->batch, width, height, true);
    const bool is_framed = frame_the_map(frame, width, height);
    g_array_sort(frame->figures, compare_depths);
    ex_ground_cache_draw(renderer->ground, frame);
    complete &= ex_picture_cache_draw(renderer->pictures, frame, EX_PICTURES_UNDER);
    ex_sea_walls_draw(renderer->toolbox, frame, renderer->sea_walls, renderer->light);
    ex_atlas_draw_shadows(renderer->atlas, frame);
    draw_shapes(renderer, frame, EX_LAYER_GROUND);
    draw_shapes(renderer, frame, EX_LAYER_HATCHED);
    draw_rings(renderer, frame);
    draw_figures(renderer, frame);
    complete &= ex_picture_cache_draw(renderer->pictures, frame, EX_PICTURES_OVER);
    complete &= ex_picture_cache_draw(renderer->pictures, frame, EX_PICTURES_GHOSTS);
    if (is_framed)
        glEnable(GL_SCISSOR_TEST);
    draw_shapes(renderer, frame, EX_LAYER_AIR);
    ex_veils_draw_light(renderer->toolbox, frame, renderer->light);
    ex_veils_draw_shroud(renderer->toolbox, frame, renderer->shroud);
    glDisable(GL_SCISSOR_TEST);
    draw_shapes(renderer, frame, EX_LAYER_TOP);
    ex_label_cache_draw(renderer->labels, frame);
    ex_lens_finish(&renderer->lens, renderer->toolbox, frame, (GLuint)target);
    return complete;
}

void ex_renderer_brighten(ExRenderer *renderer, const ExFrame *frame, double gain)
{
    const ExBox whole = {0, 0, (float)(frame->shown.width * frame->shown.scale),
                         (float)(frame->shown.height * frame->shown.scale)};
    const uint32_t grey = (uint32_t)lround(CLAMP(gain / 2, 0, 1) * UINT8_MAX);

    if (gain == 1)
        return;
    ex_toolbox_use(renderer->toolbox, EX_PAINT_COLOR);
    /* A colour is at most white, so the product is counted twice. */
    glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
    ex_batch_add_box(renderer->toolbox->batch, whole, whole, ex_rgba(grey * 0x010101, UINT8_MAX));
    ex_batch_flush(renderer->toolbox->batch);
}
