/* Gathers quads and draws them together, with whatever program, textures and blending are current.
 * Flush it before changing any of those. */
#pragma once

#include "render/gl.h"

typedef struct {
    float left, top, right, bottom;
} ExBox;

/* A colour is 0xRRGGBBAA, not premultiplied. */
typedef struct {
    float x, y;
    uint32_t color;
} ExCorner;

/* A point of a texture. */
typedef struct {
    float u, v;
} ExSpot;

#define EX_OPAQUE_WHITE UINT32_C(0xffffffff)

/* Gives 0xRRGGBB an alpha. */
static inline uint32_t ex_rgba(uint32_t rgb, uint8_t alpha)
{
    return rgb << 8 | alpha;
}

typedef struct ExBatch ExBatch;

ExBatch *ex_batch_new(void);
void ex_batch_free(ExBatch *batch);

/* Sets the viewport. Y counts down the screen; into a texture, it counts along the rows. */
void ex_batch_begin(ExBatch *batch, int width, int height, bool to_screen);

void ex_batch_add_box(ExBatch *batch, ExBox place, ExBox source, uint32_t color);

/* The corners go round the quad. */
void ex_batch_add_quad(ExBatch *batch, const ExCorner corners[4]);
void ex_batch_add_picture(ExBatch *batch, const ExCorner corners[4], const ExSpot sources[4]);

void ex_batch_flush(ExBatch *batch);
