#include "render/toolbox.h"

#include "base/hash.h"

#include <math.h>

enum {
    FACETS_ACROSS = 16
};

static float lattice(uint32_t seed, int x, int y, int period)
{
    return (float)(ex_hash_tile(seed, (x + period) % period, (y + period) % period) >> 8) / (float)(1 << 24);
}

static float smooth_noise(uint32_t seed, int x, int y, int period)
{
    const int cell = EX_NOISE_SIZE / period;
    float along[2] = {(float)(x % cell) / (float)cell, (float)(y % cell) / (float)cell};
    float sum = 0;

    for (int axis = 0; axis < 2; axis++)
        along[axis] = along[axis] * along[axis] * (3 - 2 * along[axis]);
    for (int corner = 0; corner < 4; corner++)
        sum += lattice(seed, x / cell + corner % 2, y / cell + corner / 2, period) *
               (corner % 2 ? along[0] : 1 - along[0]) * (corner / 2 ? along[1] : 1 - along[1]);
    return sum;
}

/* Facets are the cells round scattered points. */
static void facet_noise(int x, int y, float *value, float *edge)
{
    const int cell = EX_NOISE_SIZE / FACETS_ACROSS;
    float nearest = INFINITY;
    float second = INFINITY;

    for (int i = 0; i < 9; i++) {
        const int column = x / cell + i % 3 - 1;
        const int row = y / cell + i / 3 - 1;
        const float dx = (float)column + lattice(1, column, row, FACETS_ACROSS) - (float)x / (float)cell;
        const float dy = (float)row + lattice(2, column, row, FACETS_ACROSS) - (float)y / (float)cell;
        const float distance = sqrtf(dx * dx + dy * dy);

        second = MIN(second, MAX(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            *value = lattice(3, column, row, FACETS_ACROSS);
        }
    }
    *edge = MIN(second - nearest, 1);
}

static GLuint make_repeating_texture(const uint8_t *pixels)
{
    const GLuint texture = ex_gl_texture_new();

    ex_gl_texture_fill(EX_NOISE_SIZE, EX_NOISE_SIZE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    return texture;
}

static GLuint make_noise(void)
{
    g_autofree uint8_t *pixels = g_malloc(EX_NOISE_SIZE * EX_NOISE_SIZE * 4);
    uint8_t *out = pixels;

    for (int y = 0; y < EX_NOISE_SIZE; y++) {
        for (int x = 0; x < EX_NOISE_SIZE; x++) {
            float channels[4] = {
                0.55F * smooth_noise(4, x, y, 8) + 0.3F * smooth_noise(5, x, y, 16) +
                    0.15F * smooth_noise(6, x, y, 32),
                [3] = 0.6F * smooth_noise(7, x, y, 32) + 0.4F * smooth_noise(8, x, y, 64),
            };

            facet_noise(x, y, &channels[1], &channels[2]);
            for (int i = 0; i < 4; i++)
                *out++ = (uint8_t)(channels[i] * UINT8_MAX);
        }
    }
    return make_repeating_texture(pixels);
}

GLuint ex_toolbox_get_specks(ExToolbox *toolbox)
{
    static const float darkest[] = {9, 8, 12};
    static const float glimmer[] = {28, 26, 31};

    if (toolbox->specks)
        return toolbox->specks;

    g_autofree uint8_t *pixels = g_malloc(EX_NOISE_SIZE * EX_NOISE_SIZE * 4);
    uint8_t *out = pixels;
    for (int y = 0; y < EX_NOISE_SIZE; y++) {
        for (int x = 0; x < EX_NOISE_SIZE; x++) {
            const float billow = 0.65F * smooth_noise(9, x, y, 4) + 0.35F * smooth_noise(10, x, y, 16);
            const float lot = lattice(11, x, y, EX_NOISE_SIZE);

            for (int i = 0; i < 3; i++)
                *out++ = (uint8_t)(darkest[i] + glimmer[i] * billow * (0.4F + MAX(9 * lot - 7.4F, 0)));
            *out++ = (uint8_t)((0.75F * billow + 0.25F * lot) * UINT8_MAX);
        }
    }
    toolbox->specks = make_repeating_texture(pixels);
    ex_gl_texture_set_filter(GL_NEAREST);
    return toolbox->specks;
}

ExToolbox *ex_toolbox_new(void)
{
    ExToolbox *toolbox = g_new0(ExToolbox, 1);

    toolbox->batch = ex_batch_new();
    toolbox->noise = make_noise();
    return toolbox;
}

void ex_toolbox_free(ExToolbox *toolbox)
{
    for (int i = 0; i < EX_N_PAINTS; i++)
        glDeleteProgram(toolbox->programs[i]);
    glDeleteTextures(1, &toolbox->noise);
    glDeleteTextures(1, &toolbox->specks);
    ex_batch_free(toolbox->batch);
    g_free(toolbox);
}

GLuint ex_toolbox_use(ExToolbox *toolbox, ExPaint paint)
{
    static const char *const defines[EX_N_PAINTS] = {
        [EX_PAINT_COLOR] = "#define COLOR\n",
        [EX_PAINT_STRIPES] = "#define STRIPES\n",
        [EX_PAINT_PICTURE] = "#define PICTURE\n",
        [EX_PAINT_FADED] = "#define FADED\n",
        [EX_PAINT_OPAQUE] = "#define OPAQUE\n",
        [EX_PAINT_RING] = "#define RING\n",
        [EX_PAINT_WAVES] = "",
        [EX_PAINT_SHROUD] = "",
    };
    const char *shader = paint == EX_PAINT_WAVES    ? "waves.frag"
                         : paint == EX_PAINT_SHROUD ? "shroud.frag"
                                                    : "paint.frag";

    ex_batch_flush(toolbox->batch);
    if (!toolbox->programs[paint])
        toolbox->programs[paint] = ex_gl_program_new(shader, defines[paint]);
    glUseProgram(toolbox->programs[paint]);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (paint == EX_PAINT_OPAQUE || paint == EX_PAINT_WAVES)
        glDisable(GL_BLEND);
    else
        glEnable(GL_BLEND);
    return toolbox->programs[paint];
}
