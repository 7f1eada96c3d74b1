#include "render/lens.h"

enum {
    /* The texture grows by so many pixels at a time, for the size changes with each frame of a turn. */
    GROWTH = 256
};

void ex_lens_clear(ExLens *lens)
{
    glDeleteFramebuffers(1, &lens->framebuffer);
    glDeleteTextures(1, &lens->texture);
    *lens = (ExLens){0};
}

static bool needs_texture(const ExFrame *frame)
{
    return frame->shown.turn != 0 || frame->pallor > 0;
}

void ex_lens_begin(ExLens *lens, const ExFrame *frame, GLuint target)
{
    const int width = frame->camera.width * frame->camera.scale;
    const int height = frame->camera.height * frame->camera.scale;

    if (!needs_texture(frame)) {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        return;
    }
    if (!lens->framebuffer) {
        glGenFramebuffers(1, &lens->framebuffer);
        lens->texture = ex_gl_texture_new();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, lens->framebuffer);
    if (width > lens->width || height > lens->height) {
        lens->width = MAX(lens->width, (width / GROWTH + 1) * GROWTH);
        lens->height = MAX(lens->height, (height / GROWTH + 1) * GROWTH);
        glBindTexture(GL_TEXTURE_2D, lens->texture);
        ex_gl_texture_fill(lens->width, lens->height, NULL);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, lens->texture, 0);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
}

static void draw_texture(const ExLens *lens, ExToolbox *toolbox, const ExFrame *frame)
{
    const ExCamera *upright = &frame->camera;
    const ExCamera *shown = &frame->shown;
    /* The upright camera may have been shaken since, so only the sizes and the turn count. */
    const ExCamera turner = {.zoom = 1, .width = shown->width, .height = shown->height, .turn = shown->turn};
    const ExVector view[] = {{0, 0}, {shown->width, 0}, {shown->width, shown->height}, {0, shown->height}};
    ExCorner corners[4];
    ExSpot sources[4];

    for (int i = 0; i < 4; i++) {
        const ExVector off_centre = ex_camera_to_map(&turner, view[i]);

        corners[i] =
            (ExCorner){(float)view[i].x * (float)shown->scale, (float)view[i].y * (float)shown->scale,
                       ex_rgba(frame->pallor * UINT32_C(0x010101), UINT8_MAX)};
        sources[i] = (ExSpot){(float)((upright->width / 2.0 + off_centre.x) * shown->scale / lens->width),
                              (float)((upright->height / 2.0 - off_centre.y) * shown->scale / lens->height)};
    }
    ex_toolbox_use(toolbox, frame->pallor > 0 ? EX_PAINT_DRAINED : EX_PAINT_OPAQUE);
    glBindTexture(GL_TEXTURE_2D, lens->texture);
    ex_batch_add_picture(toolbox->batch, corners, sources);
    ex_batch_flush(toolbox->batch);
}

void ex_lens_finish(const ExLens *lens, ExToolbox *toolbox, const ExFrame *frame, GLuint target)
{
    const int width = frame->shown.width * frame->shown.scale;
    const int height = frame->shown.height * frame->shown.scale;
    const ExBox whole = {0, 0, (float)width, (float)height};

    ex_batch_flush(toolbox->batch);
    if (needs_texture(frame)) {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        ex_batch_begin(toolbox->batch, width, height, true);
        draw_texture(lens, toolbox, frame);
    }
    if (frame->tint != EX_NO_TINT) {
        ex_toolbox_use(toolbox, EX_PAINT_COLOR);
        glBlendFunc(GL_DST_COLOR, GL_ZERO);
        ex_batch_add_box(toolbox->batch, whole, whole, ex_rgba(frame->tint, UINT8_MAX));
    }
    if ((frame->fade & UINT8_MAX) != 0) {
        ex_toolbox_use(toolbox, EX_PAINT_COLOR);
        ex_batch_add_box(toolbox->batch, whole, whole, frame->fade);
    }
    ex_batch_flush(toolbox->batch);
}
