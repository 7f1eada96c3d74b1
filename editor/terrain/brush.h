/* Brushes, and the ways of putting ink on a map with them. */
#pragma once

#include "document/edits.h"
#include "terrain/stencil.h"

enum {
    EX_MAX_BRUSH_SIZE = 64,
    EX_FULL_WEIGHT = 256
};

typedef struct {
    int size; /* across, in tiles */
    bool square;
    int softness; /* the percentage of its radius over which it fades */
} ExBrush;

ExRect ex_brush_get_bounds(ExBrush brush, ExPoint centre);

/* From 0 outside the brush to EX_FULL_WEIGHT at its heart. */
int ex_brush_get_weight(ExBrush brush, ExPoint centre, ExPoint at);

/* The tiles from @from to @to, both included, as an array of ExPoint. */
GArray *ex_line_list_tiles(ExPoint from, ExPoint to);

typedef struct {
    ExBrush brush;
    ExInk ink;
    /* The percentage of tiles that take the ink. Which ones depends on @luck alone, so going over a
     * spot twice in one stroke does not thicken it. */
    int density;
    uint32_t luck;
    bool only_bare_land; /* passes over water, and tiles that have a feature */
    ExStencil stencil;
} ExStroke;

void ex_stroke_draw_line(const ExStroke *stroke, ExDocument *document, const char *map, ExPoint from,
                         ExPoint to);

/* In these two, @stencil may be NULL. */
void ex_fill_rectangle(ExDocument *document, const char *map, ExRect area, const ExInk *ink,
                       const ExStencil *stencil);

/* Inks all that is joined to @start, side by side, by the same ground and the same side of the waterline. */
void ex_flood_fill(ExDocument *document, const char *map, ExPoint start, const ExInk *ink,
                   const ExStencil *stencil);
