#include "document/mask.h"

#include <math.h>
#include <string.h>

static uint8_t *make_cells(ExRect area)
{
    return g_malloc0(ex_cell_count(area));
}

/* Copies what two areas have in common. */
static void copy_cells(uint8_t *to, ExRect to_area, const uint8_t *from, ExRect from_area)
{
    const ExRect common = ex_rect_intersect(to_area, from_area);

    for (ExPoint at = {common.x, common.y}; common.width > 0 && at.y < common.y + common.height; at.y++)
        memcpy(to + ex_cell_index(to_area, at), from + ex_cell_index(from_area, at), (size_t)common.width);
}

static size_t count_cells(const uint8_t *cells, int length)
{
    size_t count = 0;

    for (int i = 0; i < length; i++)
        count += cells[i];
    return count;
}

ExMask *ex_mask_new_take(ExRect area, uint8_t *cells)
{
    ExMask mask = {.cells = cells};

    for (int y = area.y; cells && y < area.y + area.height; y++) {
        const uint8_t *row = cells + ex_cell_index(area, (ExPoint){area.x, y});
        const uint8_t *first = memchr(row, 1, (size_t)area.width);
        int end = area.width;

        if (!first)
            continue;
        while (!row[end - 1])
            end--;

        const int start = (int)(first - row);
        mask.count += count_cells(first, end - start);
        mask.bounds = ex_rect_union(mask.bounds, (ExRect){area.x + start, y, end - start, 1});
    }
    if (mask.count == 0 || !ex_rect_covers(mask.bounds, area)) {
        mask.cells = make_cells(mask.bounds);
        if (mask.cells)
            copy_cells(mask.cells, mask.bounds, cells, area);
        g_free(cells);
    }
    return mask.cells ? g_memdup2(&mask, sizeof mask) : NULL;
}

ExMask *ex_mask_new_rectangle(ExRect area)
{
    const size_t count = ex_cell_count(area);

    return count > 0 ? g_memdup2(&(ExMask){area, count, memset(g_malloc(count), 1, count)}, sizeof(ExMask))
                     : NULL;
}

/* Notes in @turns, for each row that a side crosses, from which tile on the winding is another. */
static void cross_rows(ExPoint from, ExPoint to, ExRect area, uint8_t *turns)
{
    for (int y = MAX(MIN(from.y, to.y), area.y); y < MIN(MAX(from.y, to.y), area.y + area.height); y++) {
        const int x = from.x + (int)lround((double)(y - from.y) * (to.x - from.x) / (to.y - from.y));

        if (x < area.x + area.width)
            turns[ex_cell_index(area, (ExPoint){MAX(x, area.x), y})] += to.y > from.y ? 1 : UINT8_MAX;
    }
}

ExMask *ex_mask_new_outlined(const ExPoint *corners, guint count, ExRect within)
{
    ExRect area = {0};

    for (guint i = 0; i < count; i++)
        area = ex_rect_union(area, ex_rect_of_point(corners[i]));
    area = ex_rect_intersect(area, within);
    if (ex_rect_is_empty(area))
        return NULL;

    uint8_t *cells = make_cells(area);
    for (guint i = 0; i < count; i++)
        cross_rows(corners[i], corners[(i + 1) % count], area, cells);
    for (uint8_t *row = cells; row < cells + ex_cell_count(area); row += area.width) {
        uint8_t winding = 0;

        for (int x = 0; x < area.width; x++) {
            winding += row[x];
            /* The crossing counts too, or rounding could leave a gap between the path and its inside. */
            row[x] = winding != 0 || row[x] != 0;
        }
    }
    for (guint i = 0; i < count; i++) {
        const ExPoint to = corners[(i + 1) % count];

        for (int step = ex_point_count_steps(corners[i], to); step >= 0; step--) {
            const ExPoint at = step > 0 ? ex_line_get_tile(corners[i], to, step) : corners[i];

            if (ex_rect_contains(area, at))
                cells[ex_cell_index(area, at)] = 1;
        }
    }
    return ex_mask_new_take(area, cells);
}

static uint8_t *find_alike(const ExMap *map, ExPoint example, ExRect area, const ExMask *within)
{
    const ExTile like = map->rows.tiles[ex_map_index(map, example)];
    uint8_t *cells = make_cells(area);
    uint8_t *cell = cells;

    EX_FOREACH_TILE (at, area) {
        const ExTile tile = map->rows.tiles[ex_map_index(map, at)];

        *cell++ = tile.ground == like.ground && (tile.elevation < 0) == (like.elevation < 0) &&
                  (!within || ex_mask_has(within, at));
    }
    return cells;
}

/* Seeds each run of open tiles in a part of a row. */
static void sow(GArray *seeds, const uint8_t *open, ExRect area, ExRect run)
{
    if (run.y < area.y || run.y >= area.y + area.height)
        return;

    const uint8_t *row = open + ex_cell_index(area, (ExPoint){run.x, run.y});
    for (int i = 0; i < run.width; i++) {
        if (row[i] && (i == 0 || !row[i - 1]))
            g_array_append_vals(seeds, &(ExPoint){run.x + i, run.y}, 1);
    }
}

/* A row at a time: each seed is spread east and west, and seeds the rows above and below. */
ExMask *ex_mask_new_joined(const ExMap *map, ExPoint start, ExRect limit, const ExMask *within)
{
    const ExRect area = within ? ex_rect_intersect(limit, within->bounds) : limit;

    if (!ex_rect_contains(area, start))
        return NULL;

    g_autofree uint8_t *open = find_alike(map, start, area, within);
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(ExPoint));
    uint8_t *cells = make_cells(area);
    g_array_append_val(seeds, start);
    while (seeds->len > 0) {
        const ExPoint seed = g_array_index(seeds, ExPoint, seeds->len - 1);
        const size_t row = ex_cell_index(area, (ExPoint){area.x, seed.y});
        int west = seed.x - area.x;
        int east = west;

        g_array_set_size(seeds, seeds->len - 1);
        if (!open[row + west])
            continue;
        while (west > 0 && open[row + west - 1])
            west--;
        while (east < area.width && open[row + east])
            east++;
        memset(open + row + west, 0, (size_t)(east - west));
        memset(cells + row + west, 1, (size_t)(east - west));
        sow(seeds, open, area, (ExRect){area.x + west, seed.y - 1, east - west, 1});
        sow(seeds, open, area, (ExRect){area.x + west, seed.y + 1, east - west, 1});
    }
    return ex_mask_new_take(area, cells);
}

ExMask *ex_mask_new_alike(const ExMap *map, ExPoint example)
{
    const ExRect area = ex_map_get_area(map);

    return ex_rect_contains(area, example) ? ex_mask_new_take(area, find_alike(map, example, area, NULL))
                                           : NULL;
}

void ex_mask_free(ExMask *mask)
{
    if (mask)
        g_free(mask->cells);
    g_free(mask);
}

ExMask *ex_mask_copy(const ExMask *mask, ExPoint by, ExRect within)
{
    const ExRect moved = ex_rect_shift(ex_mask_get_bounds(mask), by);
    const ExRect area = ex_rect_intersect(moved, within);

    if (!mask || ex_rect_is_empty(area))
        return NULL;

    uint8_t *cells = make_cells(area);
    copy_cells(cells, area, mask->cells, moved);
    return ex_mask_new_take(area, cells);
}

/* @mask within @area, where the tiles of @other are given @value. */
static ExMask *overlay(const ExMask *mask, ExRect area, const ExMask *other, uint8_t value)
{
    const ExRect common = ex_rect_intersect(area, ex_mask_get_bounds(other));
    uint8_t *cells = make_cells(area);

    if (!cells)
        return NULL;
    if (mask)
        copy_cells(cells, area, mask->cells, mask->bounds);
    EX_FOREACH_TILE (at, common) {
        if (ex_mask_has(other, at))
            cells[ex_cell_index(area, at)] = value;
    }
    return ex_mask_new_take(area, cells);
}

ExMask *ex_mask_add(const ExMask *mask, const ExMask *more)
{
    return overlay(mask, ex_rect_union(ex_mask_get_bounds(mask), ex_mask_get_bounds(more)), more, 1);
}

ExMask *ex_mask_subtract(const ExMask *mask, const ExMask *less)
{
    return overlay(mask, ex_mask_get_bounds(mask), less, 0);
}

GArray *ex_mask_list_rim(const ExMask *mask)
{
    const ExRect area = ex_mask_get_bounds(mask);
    GArray *rim = g_array_new(FALSE, FALSE, sizeof(ExPoint));

    for (int y = 0; y < area.height; y++) {
        const uint8_t *cell = mask->cells + ex_cell_index(area, (ExPoint){area.x, area.y + y});
        const bool is_outermost = y == 0 || y == area.height - 1;

        for (int x = 0; x < area.width; x++, cell++) {
            if (*cell && (is_outermost || x == 0 || x == area.width - 1 ||
                          !(cell[-1] & cell[1] & cell[-area.width] & cell[area.width])))
                g_array_append_vals(rim, &(ExPoint){area.x + x, area.y + y}, 1);
        }
    }
    return rim;
}

size_t ex_mask_count_in(const ExMask *mask, ExRect area)
{
    const ExRect common = ex_rect_intersect(area, ex_mask_get_bounds(mask));
    size_t count = 0;

    for (int y = common.y; mask && common.width > 0 && y < common.y + common.height; y++)
        count += count_cells(mask->cells + ex_cell_index(mask->bounds, (ExPoint){common.x, y}), common.width);
    return count;
}

static int depth_at(const uint8_t *depths, ExRect area, const ExMap *map, ExPoint at)
{
    if (ex_rect_contains(area, at))
        return depths[ex_cell_index(area, at)];
    return ex_rect_contains(ex_map_get_area(map), at) ? 0 : UINT8_MAX;
}

uint8_t *ex_mask_measure_depths(const ExMask *mask, const ExMap *map)
{
    const ExRect area = ex_mask_get_bounds(mask);
    uint8_t *depths = make_cells(area);

    for (size_t i = 0; i < ex_cell_count(area); i++)
        depths[i] = mask->cells[i] * UINT8_MAX;
    /* One sweep from the first corner, and one back from the last. */
    for (int step = 1; step >= -1; step -= 2) {
        EX_FOREACH_TILE (next, area) {
            const ExPoint at = step > 0 ? next
                                        : (ExPoint){2 * area.x + area.width - 1 - next.x,
                                                    2 * area.y + area.height - 1 - next.y};
            const int beside = depth_at(depths, area, map, (ExPoint){at.x - step, at.y});
            const int before = depth_at(depths, area, map, (ExPoint){at.x, at.y - step});
            uint8_t *depth = &depths[ex_cell_index(area, at)];

            *depth = (uint8_t)MIN(*depth, MIN(beside, before) + 1);
        }
    }
    return depths;
}
