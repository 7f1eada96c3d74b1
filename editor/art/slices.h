/* Where the cells of a sheet are, and how they make up animations. */
#pragma once

#include "art/options.h"
#include "art/pixels.h"

enum {
    EX_MOST_SLICES = 256 * 256
};

/* In rows, from the top left. A row that has fewer cells than another ends with empty rectangles. */
typedef struct {
    int columns, rows;
    ExRect rects[];
} ExSlices;

/* All are empty. Free them with g_free(). */
ExSlices *ex_slices_new(int columns, int rows, GError **error);

/* The grid of @options. */
ExSlices *ex_slices_new_grid(const ExArtOptions *options, GError **error);

static inline ExRect ex_slices_get(const ExSlices *cells, ExPoint at)
{
    return cells->rects[at.y * cells->columns + at.x];
}

static inline ExRect ex_slices_get_extent(const ExSlices *cells)
{
    return (ExRect){0, 0, cells->columns, cells->rows};
}

/* Gives the column and row of the cell that has a pixel. */
bool ex_slices_find(const ExSlices *cells, ExPoint pixel, ExPoint *at);

/* The rows of the options' part, or its columns if frames run down, each a GArray of ExRect. Blank cells at
 * the end of one are left out, and so is one that is all blank. */
GPtrArray *ex_slices_list_strips(const ExSlices *cells, const ExPixels *pixels, const ExArtOptions *options);

/* Makes them one strip. */
void ex_strips_join(GPtrArray *strips);

/* Cuts each into strips of @length cells, and leaves out those that are blank. */
void ex_strips_cut(GPtrArray *strips, const ExPixels *pixels, guint length);

/* Leaves a strip of frames for each variant. */
void ex_strips_regroup(GPtrArray *strips, const ExPixels *pixels, ExCellMeaning meaning);

/* The length of the longest. */
int ex_strips_count_frames(const GPtrArray *strips);

/* A strip that is shorter than others starts again. */
ExRect ex_strips_get(const GPtrArray *strips, int strip, int frame);

/* The least size that holds any of their cells. */
ExPoint ex_strips_measure_box(const GPtrArray *strips);

/* Where a cell's corner lies in such a box: cells of different sizes stand on the middle of its floor. */
static inline ExPoint ex_box_place(ExPoint box, ExRect cell)
{
    return (ExPoint){(box.x - cell.width) / 2, box.y - cell.height};
}
