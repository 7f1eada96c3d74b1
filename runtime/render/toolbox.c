#include "render/toolbox.h"

#include "render/noise.h"

/* Takes @pixels. */
static GLuint make_repeating_texture(uint8_t *pixels)
{
    const GLuint texture = ex_gl_texture_new();

    ex_gl_texture_fill(EX_NOISE_SIZE, EX_NOISE_SIZE, pixels);
    g_free(pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    return texture;
}

GLuint ex_toolbox_get_specks(ExToolbox *toolbox)
{
    if (!toolbox->specks) {
        toolbox->specks = make_repeating_texture(ex_noise_make_specks());
        ex_gl_texture_set_filter(GL_NEAREST);
    }
    return toolbox->specks;
}

ExToolbox *ex_toolbox_new(void)
{
    ExToolbox *toolbox = g_new0(ExToolbox, 1);

    toolbox->batch = ex_batch_new();
    toolbox->noise = make_repeating_texture(ex_noise_make_grain());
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
        [EX_PAINT_DRAINED] = "#define DRAINED\n",
        [EX_PAINT_RING] = "#define RING\n",
        [EX_PAINT_WAVES] = "",
        [EX_PAINT_SHROUD] = "",
        [EX_PAINT_SEA_WALL] = "",
    };
    const char *shader = paint == EX_PAINT_WAVES      ? "waves.frag"
                         : paint == EX_PAINT_SHROUD   ? "shroud.frag"
                         : paint == EX_PAINT_SEA_WALL ? "sea-wall.frag"
                                                      : "paint.frag";

    ex_batch_flush(toolbox->batch);
    if (!toolbox->programs[paint])
        toolbox->programs[paint] = ex_gl_program_new(shader, defines[paint]);
    glUseProgram(toolbox->programs[paint]);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (paint == EX_PAINT_OPAQUE || paint == EX_PAINT_DRAINED || paint == EX_PAINT_WAVES)
        glDisable(GL_BLEND);
    else
        glEnable(GL_BLEND);
    return toolbox->programs[paint];
}
