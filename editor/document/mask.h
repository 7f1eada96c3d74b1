/* A set of tiles of any shape, such as the selected area. A mask never changes and is never empty: NULL
 * stands for no tiles. */
#pragma once

#include "content/map.h"

typedef struct {
    ExRect bounds; /* the smallest rectangle round it */
    size_t count;
    uint8_t *cells; /* 0 or 1 for each tile of the bounds, row by row */
} ExMask;

/* Takes @cells, which are those of @area. */
ExMask *ex_mask_new_take(ExRect area, uint8_t *cells);
ExMask *ex_mask_new_rectangle(ExRect area);

/* The tiles of @within that a closed path through @count tiles runs over or encloses. */
ExMask *ex_mask_new_outlined(const ExPoint *corners, guint count, ExRect within);

/* All of @limit that is joined to @start, side by side, by the same ground and the same side of the
 * waterline, without leaving @within if that is given. */
ExMask *ex_mask_new_joined(const ExMap *map, ExPoint start, ExRect limit, const ExMask *within);

/* The same ground on the same side of the waterline, anywhere that is played on. */
ExMask *ex_mask_new_alike(const ExMap *map, ExPoint example);

/* All that follow accept NULL. */
void ex_mask_free(ExMask *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExMask, ex_mask_free)

/* What is left of it in @within, once it has moved. */
ExMask *ex_mask_copy(const ExMask *mask, ExPoint by, ExRect within);
ExMask *ex_mask_add(const ExMask *mask, const ExMask *more);
ExMask *ex_mask_subtract(const ExMask *mask, const ExMask *less);

static inline ExRect ex_mask_get_bounds(const ExMask *mask)
{
    return mask ? mask->bounds : (ExRect){0};
}

/* The place of a tile of @area among its cells. */
static inline size_t ex_cell_index(ExRect area, ExPoint at)
{
    return (size_t)(at.y - area.y) * (size_t)area.width + (size_t)(at.x - area.x);
}

static inline size_t ex_cell_count(ExRect area)
{
    return ex_rect_is_empty(area) ? 0 : (size_t)area.width * (size_t)area.height;
}

static inline bool ex_mask_has(const ExMask *mask, ExPoint at)
{
    return mask && ex_rect_contains(mask->bounds, at) && mask->cells[ex_cell_index(mask->bounds, at)];
}

/* Those of its tiles that are beside one that it lacks, as an array of ExPoint. */
GArray *ex_mask_list_rim(const ExMask *mask);

size_t ex_mask_count_in(const ExMask *mask, ExRect area);

/* For each of its cells, the steps to the nearest tile of @map that it lacks, up to UINT8_MAX. */
uint8_t *ex_mask_measure_depths(const ExMask *mask, const ExMap *map);
