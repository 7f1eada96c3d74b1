/* The GL objects that the parts of a renderer share. */
#pragma once

#include "render/batch.h"

typedef enum {
    EX_PAINT_COLOR,    /* the corners' colour, blended */
    EX_PAINT_STRIPES,  /* the same, in slanting stripes */
    EX_PAINT_RING,     /* the same, in a ring just inside a source that runs from -1 to 1 */
    EX_PAINT_PICTURE,  /* a premultiplied texture, blended */
    EX_PAINT_FADED,    /* the same, times the corners' colour */
    EX_PAINT_OPAQUE,   /* a texture, without its alpha */
    EX_PAINT_DRAINED,  /* the same, as much nearer to grey as the corners' colour is to white */
    EX_PAINT_WAVES,    /* an opaque texture, with its water moving */
    EX_PAINT_SHROUD,   /* speckled darkness where a texture is opaque */
    EX_PAINT_SEA_WALL, /* the walls of a parted sea, blended */
    EX_N_PAINTS,
} ExPaint;

typedef struct {
    ExBatch *batch;
    GLuint programs[EX_N_PAINTS];
    GLuint noise;  /* the grain of noise.h */
    GLuint specks; /* 0 until it is wanted */
} ExToolbox;

ExToolbox *ex_toolbox_new(void);
void ex_toolbox_free(ExToolbox *toolbox);

/* The speckled darkness of the shroud, which repeats. Its alpha is noise that roughens an edge. */
GLuint ex_toolbox_get_specks(ExToolbox *toolbox);

/* Flushes the batch, and sets up the program and the blending for the quads that follow. */
GLuint ex_toolbox_use(ExToolbox *toolbox, ExPaint paint);
