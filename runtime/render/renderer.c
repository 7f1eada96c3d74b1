#include "render/renderer.h"

#include "render/atlas.h"
#include "render/ground.h"
#include "render/labels.h"
#include "render/lens.h"

#include <math.h>

/* In map pixels. */
enum {
    RING_HALF_WIDTH = 16,
    RING_HALF_HEIGHT = 10,
};

/* In view pixels. */
#define LEAST_SPECK_PIXELS 1.5

struct ExRenderer {
    ExToolbox *toolbox;
    ExGroundCache *ground;
    ExAtlas *atlas;
    ExLabelCache *labels;
    GLuint veil, light, shroud;
    ExLens lens;
};

ExRenderer *ex_renderer_new(GError **error)
{
    if (!ex_gl_check(error))
        return NULL;

    ExRenderer *renderer = g_new0(ExRenderer, 1);
    renderer->toolbox = ex_toolbox_new();
    renderer->ground = ex_ground_cache_new(renderer->toolbox);
    renderer->atlas = ex_atlas_new(renderer->toolbox);
    renderer->labels = ex_label_cache_new(renderer->toolbox);
    renderer->veil = ex_gl_texture_new();
    renderer->light = ex_gl_texture_new();
    renderer->shroud = ex_gl_texture_new();
    return renderer;
}

void ex_renderer_free(ExRenderer *renderer)
{
    glDeleteTextures(3, (GLuint[]){renderer->veil, renderer->light, renderer->shroud});
    ex_lens_clear(&renderer->lens);
    ex_label_cache_free(renderer->labels);
    ex_atlas_free(renderer->atlas);
    ex_ground_cache_free(renderer->ground);
    ex_toolbox_free(renderer->toolbox);
    g_free(renderer);
}

void ex_renderer_forget(ExRenderer *renderer, ExForget what)
{
    if (what != EX_FORGET_NOTHING)
        ex_ground_cache_reset(renderer->ground, what == EX_FORGET_EVERYTHING);
    if (what == EX_FORGET_EVERYTHING)
        ex_atlas_reset(renderer->atlas);
}

static int compare_depths(gconstpointer a, gconstpointer b)
{
    const ExVector first = ((const ExFigure *)a)->at;
    const ExVector second = ((const ExFigure *)b)->at;
    const int strata = ((const ExFigure *)a)->stratum - ((const ExFigure *)b)->stratum;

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

static ExBox locate_squares(const ExFrame *frame, const ExVeil *veil, ExRect patch)
{
    const double side = veil->side;
    const ExVector first = {(veil->squares.x + patch.x) * side, (veil->squares.y + patch.y) * side};
    const ExVector end = {first.x + patch.width * side, first.y + patch.height * side};

    return locate_box(frame, first, end);
}

static bool is_clear(const ExVeil *veil)
{
    return !veil->pixels || veil->patches->len == 0;
}

/* With the current paint. */
static void draw_veil(ExRenderer *renderer, const ExFrame *frame, const ExVeil *veil, GLuint texture,
                      GLint filter)
{
    const float width = (float)veil->squares.width;
    const float height = (float)veil->squares.height;

    glBindTexture(GL_TEXTURE_2D, texture);
    ex_gl_texture_fill(veil->squares.width, veil->squares.height, veil->pixels);
    ex_gl_texture_set_filter(filter);
    for (guint i = 0; i < veil->patches->len; i++) {
        const ExRect patch = g_array_index(veil->patches, ExRect, i);

        ex_batch_add_box(renderer->toolbox->batch, locate_squares(frame, veil, patch),
                         (ExBox){(float)patch.x / width, (float)patch.y / height,
                                 (float)(patch.x + patch.width) / width,
                                 (float)(patch.y + patch.height) / height},
                         EX_OPAQUE_WHITE);
    }
    ex_batch_flush(renderer->toolbox->batch);
}

static void draw_multitude(ExRenderer *renderer, const ExFrame *frame)
{
    if (is_clear(&frame->veil))
        return;
    ex_toolbox_use(renderer->toolbox, EX_PAINT_PICTURE);
    draw_veil(renderer, frame, &frame->veil, renderer->veil, GL_NEAREST);
}

/* The blending does the work, so that light and haze are one pass. */
static void draw_light(ExRenderer *renderer, const ExFrame *frame)
{
    const ExLight *light = &frame->light;
    const ExRect tiles = ex_camera_get_tiles(&frame->camera);

    if (!light->is_on)
        return;
    ex_toolbox_use(renderer->toolbox, light->map.pixels ? EX_PAINT_PICTURE : EX_PAINT_COLOR);
    glBlendColor((float)(light->haze >> 16) / UINT8_MAX, (float)(light->haze >> 8 & 0xff) / UINT8_MAX,
                 (float)(light->haze & 0xff) / UINT8_MAX, 0);
    glBlendFunc(GL_CONSTANT_COLOR, GL_SRC_COLOR);
    if (light->map.pixels) {
        draw_veil(renderer, frame, &light->map, renderer->light, GL_LINEAR);
        return;
    }
    ex_batch_add_box(renderer->toolbox->batch,
                     locate_box(frame, ex_tile_get_corner((ExPoint){tiles.x, tiles.y}),
                                ex_tile_get_corner((ExPoint){tiles.x + tiles.width, tiles.y + tiles.height})),
                     (ExBox){0}, ex_rgba(light->color, UINT8_MAX));
    ex_batch_flush(renderer->toolbox->batch);
}

static void draw_shroud(ExRenderer *renderer, const ExFrame *frame)
{
    const ExVeil *shroud = &frame->shroud;

    if (is_clear(shroud))
        return;

    const GLuint program = ex_toolbox_use(renderer->toolbox, EX_PAINT_SHROUD);
    const float specks =
        (float)shroud->side / (float)ex_veil_choose_side(LEAST_SPECK_PIXELS / frame->camera.zoom);
    glUniform4f(glGetUniformLocation(program, "speck_map"), specks * (float)shroud->squares.width,
                specks * (float)shroud->squares.height, specks * (float)shroud->squares.x,
                specks * (float)shroud->squares.y);
    ex_gl_bind_sampler(program, "noise", 1, renderer->toolbox->noise);
    draw_veil(renderer, frame, shroud, renderer->shroud, GL_LINEAR);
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
    const bool complete = ex_ground_cache_prepare(renderer->ground, frame);

    ex_lens_begin(&renderer->lens, frame, (GLuint)target);
    ex_batch_begin(renderer->toolbox->batch, width, height, true);
    const bool is_framed = frame_the_map(frame, width, height);
    g_array_sort(frame->figures, compare_depths);
    ex_ground_cache_draw(renderer->ground, frame);
    ex_atlas_draw_shadows(renderer->atlas, frame);
    draw_shapes(renderer, frame, EX_LAYER_GROUND);
    draw_shapes(renderer, frame, EX_LAYER_HATCHED);
    draw_rings(renderer, frame);
    ex_atlas_draw_figures(renderer->atlas, frame);
    draw_multitude(renderer, frame);
    if (is_framed)
        glEnable(GL_SCISSOR_TEST);
    draw_shapes(renderer, frame, EX_LAYER_AIR);
    draw_light(renderer, frame);
    draw_shroud(renderer, frame);
    glDisable(GL_SCISSOR_TEST);
    draw_shapes(renderer, frame, EX_LAYER_TOP);
    ex_label_cache_draw(renderer->labels, frame);
    ex_lens_finish(&renderer->lens, renderer->toolbox, frame, (GLuint)target);
    return complete;
}
