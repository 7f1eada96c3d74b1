#include "render/veils.h"

#include "render/noise.h"

/* In view pixels. */
#define LEAST_SPECK 1.1

/* @column and @row count squares from the veil's corner. */
static ExVector locate(const ExFrame *frame, const ExVeil *veil, double column, double row)
{
    return ex_camera_to_device(&frame->camera, (ExVector){(veil->squares.x + column) * veil->side,
                                                          (veil->squares.y + row) * veil->side});
}

static ExBox locate_patch(const ExFrame *frame, const ExVeil *veil, ExRect patch)
{
    const ExVector from = locate(frame, veil, patch.x, patch.y);
    const ExVector to = locate(frame, veil, patch.x + patch.width, patch.y + patch.height);

    return (ExBox){(float)from.x, (float)from.y, (float)to.x, (float)to.y};
}

static void add_patch(ExToolbox *toolbox, const ExFrame *frame, const ExVeil *veil, ExRect patch)
{
    const float width = (float)veil->squares.width;
    const float height = (float)veil->squares.height;

    ex_batch_add_box(toolbox->batch, locate_patch(frame, veil, patch),
                     (ExBox){(float)patch.x / width, (float)patch.y / height,
                             (float)(patch.x + patch.width) / width,
                             (float)(patch.y + patch.height) / height},
                     EX_OPAQUE_WHITE);
}

static void draw_patches(ExToolbox *toolbox, const ExFrame *frame, const ExVeil *veil, const GArray *patches)
{
    for (guint i = 0; i < patches->len; i++)
        add_patch(toolbox, frame, veil, g_array_index(patches, ExRect, i));
    ex_batch_flush(toolbox->batch);
}

static void upload(const ExVeil *veil, GLuint texture, GLint filter)
{
    glBindTexture(GL_TEXTURE_2D, texture);
    ex_gl_texture_fill(veil->squares.width, veil->squares.height, veil->pixels);
    ex_gl_texture_set_filter(filter);
}

static bool is_clear(const ExVeil *veil)
{
    return !veil->pixels || veil->patches->len == 0;
}

void ex_veils_draw_multitude(ExToolbox *toolbox, const ExFrame *frame, GLuint texture)
{
    const ExVeil *veil = &frame->veil;

    if (is_clear(veil))
        return;
    ex_toolbox_use(toolbox, EX_PAINT_PICTURE);
    upload(veil, texture, GL_NEAREST);
    draw_patches(toolbox, frame, veil, veil->patches);
}

/* 0xRRGGBBAA. Beyond its edges, a veil goes on as it ends. */
static uint32_t get_pixel(const ExVeil *veil, int column, int row)
{
    const uint8_t *pixel = &veil->pixels[4 * (CLAMP(row, 0, veil->squares.height - 1) * veil->squares.width +
                                              CLAMP(column, 0, veil->squares.width - 1))];

    return (uint32_t)pixel[0] << 24 | (uint32_t)(pixel[1] << 16 | pixel[2] << 8 | pixel[3]);
}

/* Whether one column of a patch, and all that filtering mixes into it, is of @pixel. */
static bool is_even(const ExVeil *veil, ExRect patch, int column, uint32_t pixel)
{
    const ExRect around = {column - 1, patch.y - 1, 3, patch.height + 2};

    EX_FOREACH_TILE (at, around) {
        if (get_pixel(veil, at.x, at.y) != pixel)
            return false;
    }
    return true;
}

/* Cuts the patches into the parts that are all of @pixel, and the rest. */
static void sort_patches(const ExVeil *veil, uint32_t pixel, GArray *evens, GArray *rest)
{
    for (guint i = 0; i < veil->patches->len; i++) {
        const ExRect patch = g_array_index(veil->patches, ExRect, i);

        for (int column = patch.x, end = column + 1; column < patch.x + patch.width; column = end++) {
            const bool even = is_even(veil, patch, column, pixel);

            while (end < patch.x + patch.width && is_even(veil, patch, end, pixel) == even)
                end++;
            g_array_append_vals(even ? evens : rest, &(ExRect){column, patch.y, end - column, patch.height},
                                1);
        }
    }
}

/* The blending does the work, so that light and haze are one pass. */
static void use_as_light(ExToolbox *toolbox, ExPaint paint, uint32_t haze)
{
    ex_toolbox_use(toolbox, paint);
    glBlendColor((float)(haze >> 16) / UINT8_MAX, (float)(haze >> 8 & 0xff) / UINT8_MAX,
                 (float)(haze & 0xff) / UINT8_MAX, 0);
    glBlendFuncSeparate(GL_CONSTANT_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE);
}

void ex_veils_draw_light(ExToolbox *toolbox, const ExFrame *frame, GLuint texture)
{
    const ExLight *light = &frame->light;
    const uint32_t color = ex_rgba(light->color, UINT8_MAX);
    const ExCamera *camera = &frame->camera;

    if (!light->is_on)
        return;
    use_as_light(toolbox, EX_PAINT_COLOR, light->haze);
    if (!light->map.pixels) {
        ex_batch_add_box(
            toolbox->batch,
            (ExBox){0, 0, (float)(camera->width * camera->scale), (float)(camera->height * camera->scale)},
            (ExBox){0}, color);
        ex_batch_flush(toolbox->batch);
        return;
    }

    g_autoptr(GArray) evens = g_array_new(FALSE, FALSE, sizeof(ExRect));
    g_autoptr(GArray) rest = g_array_new(FALSE, FALSE, sizeof(ExRect));
    sort_patches(&light->map, color, evens, rest);
    for (guint i = 0; i < evens->len; i++)
        ex_batch_add_box(toolbox->batch, locate_patch(frame, &light->map, g_array_index(evens, ExRect, i)),
                         (ExBox){0}, color);
    use_as_light(toolbox, EX_PAINT_PICTURE, light->haze);
    upload(&light->map, texture, GL_LINEAR);
    draw_patches(toolbox, frame, &light->map, rest);
}

void ex_veils_draw_shroud(ExToolbox *toolbox, const ExFrame *frame, GLuint texture)
{
    const ExVeil *shroud = &frame->shroud;

    if (is_clear(shroud))
        return;

    const ExRect squares = shroud->squares;
    const GLuint specks = ex_toolbox_get_specks(toolbox);
    /* How much of their texture a square shows. */
    const float scale =
        (float)shroud->side / (float)ex_veil_choose_side(LEAST_SPECK / frame->camera.zoom) / EX_NOISE_SIZE;
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(ExRect));
    g_autoptr(GArray) solids = g_array_new(FALSE, FALSE, sizeof(ExRect));

    sort_patches(shroud, ex_rgba(0x000000, UINT8_MAX), solids, edges);
    ex_toolbox_use(toolbox, EX_PAINT_OPAQUE);
    glBindTexture(GL_TEXTURE_2D, specks);
    for (guint i = 0; i < solids->len; i++) {
        const ExRect patch = g_array_index(solids, ExRect, i);
        const float left = (float)(squares.x + patch.x) * scale;
        const float top = (float)(squares.y + patch.y) * scale;

        ex_batch_add_box(
            toolbox->batch, locate_patch(frame, shroud, patch),
            (ExBox){left, top, left + (float)patch.width * scale, top + (float)patch.height * scale},
            EX_OPAQUE_WHITE);
    }

    const GLuint program = ex_toolbox_use(toolbox, EX_PAINT_SHROUD);
    glUniform4f(glGetUniformLocation(program, "speck_map"), (float)squares.width * scale,
                (float)squares.height * scale, (float)squares.x * scale, (float)squares.y * scale);
    ex_gl_bind_sampler(program, "specks", 1, specks);
    upload(shroud, texture, GL_LINEAR);
    draw_patches(toolbox, frame, shroud, edges);
}
