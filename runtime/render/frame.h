/* One picture to draw: a terrain, a camera, and a list of sprites, shapes and labels that the world,
 * the editor and anyone else fill. It is plain data, and filling it needs no GL. */
#pragma once

#include "content/picture-layer.h"
#include "content/terrain.h"
#include "render/baker.h"
#include "render/camera.h"

typedef struct {
    const ExSprite *sprite; /* NULL draws a marker for missing art */
    ExVector at;            /* of its anchor, in map pixels; y is also its depth */
    int row;
    int frame;
    uint32_t team;   /* 0xRRGGBB */
    uint8_t sunk;    /* how many of its pixels are under water */
    uint8_t opacity; /* less than UINT8_MAX for a ghost, which has no shadow */
    bool is_shadowless;
    int16_t lift;   /* pixels above the ground, where its shadow stays */
    int8_t stratum; /* whatever their depths, those with less are drawn first */
    /* For a part of something large, both in map pixels from the anchor. An empty slice is the whole. */
    int32_t depth;
    ExRect slice;
} ExFigure;

/* A tile of a sheet, shown faintly where it might be put. */
typedef struct {
    const ExTileSheet *sheet;
    ExPoint at;
    ExLayerCell cell; /* its own sheet does not count */
} ExGhostTile;

/* A coarse picture with a pixel for each square of the map, which lies over the figures. */
typedef struct {
    ExRect squares;  /* counted from the map's origin */
    int side;        /* of one, in map pixels */
    uint8_t *pixels; /* premultiplied RGBA, or NULL for no picture */
    GArray *patches; /* ExRect, from the first pixel: the parts that are not clear */
} ExVeil;

void ex_veil_clear(ExVeil *veil);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExVeil, ex_veil_clear)

/* The least power of two that is at least @least, so that squares hold still over a range of zooms. */
int ex_veil_choose_side(double least);

/* Makes each colour on the screen light × (colour + haze). */
typedef struct {
    bool is_on;
    uint32_t haze;  /* 0xRRGGBB */
    uint32_t color; /* of the light everywhere, if the map has no pixels */
    ExVeil map;     /* its alpha is the share of the light that is not from flames */
} ExLight;

/* Text on a rounded plate, which keeps its size at any zoom. */
typedef struct {
    const char *text;
    const char *brief;          /* what to show if there is no room for the text, or NULL */
    ExVector at;                /* in map pixels */
    uint32_t color, background; /* 0xRRGGBBAA */
    int lift;                   /* view pixels above its point, or below if negative; 0 centres it */
    bool has_lines;             /* its line breaks are kept */
    bool is_urgent;             /* it goes before those that were added earlier */
} ExLabel;

typedef enum {
    EX_LAYER_GROUND,  /* under the figures */
    EX_LAYER_HATCHED, /* the same, in slanting stripes */
    EX_LAYER_AIR,     /* over the figures, and under the light */
    EX_LAYER_TOP,
    EX_N_LAYERS,
} ExLayer;

#define EX_NO_TINT UINT32_C(0xffffff)

typedef struct {
    const ExTerrain *terrain;
    ExCamera camera; /* upright, and large enough for... */
    ExCamera shown;  /* ...the one that the frame was started with */
    uint8_t pallor;  /* how much of its colour the picture loses; UINT8_MAX leaves only greys */
    uint32_t tint;   /* 0xRRGGBB, by which the whole picture is then multiplied */
    uint32_t fade;   /* 0xRRGGBBAA, which is then laid over it */
    int64_t time_ms; /* of water and animated ground; 0 holds them still */
    ExOverlays overlays;
    bool with_margin;
    bool hides_pictures; /* the map's picture layers */
    bool hurried;        /* it is better to show some ground blurred than to make someone wait */
    ExVeil veil;         /* a multitude, which every tuft of grass would otherwise hide */
    ExLight light;
    ExVeil shroud;
    GArray *rings; /* ExVector: the feet round which a white ring lies on the ground */
    GArray *figures;
    GArray *ghost_tiles;
    GArray *shapes[EX_N_LAYERS]; /* ExCorner, four to a quad, in device pixels */
    GArray *labels;
    GStringChunk *texts; /* of the labels */
} ExFrame;

ExFrame ex_frame_start(const ExTerrain *terrain, ExCamera camera);
void ex_frame_clear(ExFrame *frame);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExFrame, ex_frame_clear)

/* The tiles that the frame may show. */
ExRect ex_frame_get_area(const ExFrame *frame);

/* Those in view, of squares that are @side map pixels wide. */
ExRect ex_frame_get_squares(const ExFrame *frame, double side);

void ex_frame_add_figure(ExFrame *frame, const ExFigure *figure);

/* Copies its text. A label is left out if it would cover one that goes before it. */
void ex_frame_add_label(ExFrame *frame, const ExLabel *label);

/* Points are in map pixels, widths in view pixels, and colours are 0xRRGGBBAA. */
void ex_frame_fill_box(ExFrame *frame, ExLayer layer, ExVector from, ExVector to, uint32_t color);
void ex_frame_fill_tiles(ExFrame *frame, ExLayer layer, ExRect tiles, uint32_t color);
void ex_frame_add_line(ExFrame *frame, ExLayer layer, ExVector from, ExVector to, double width,
                       uint32_t color);
void ex_frame_add_ellipse(ExFrame *frame, ExLayer layer, ExVector centre, ExVector radii, double width,
                          uint32_t color);
void ex_frame_outline_box(ExFrame *frame, ExLayer layer, ExVector from, ExVector to, double width,
                          uint32_t color);
void ex_frame_outline_tiles(ExFrame *frame, ExLayer layer, ExRect tiles, double width, uint32_t color);
