#include "terrain/brush.h"

#include "base/grid.h"

#include <math.h>

ExRect ex_brush_get_bounds(ExBrush brush, ExPoint centre)
{
    return (ExRect){centre.x - (brush.size - 1) / 2, centre.y - (brush.size - 1) / 2, brush.size, brush.size};
}

int ex_brush_get_weight(ExBrush brush, ExPoint centre, ExPoint at)
{
    /* A little less than the full radius, so that a round brush of three is a cross and not a square. */
    const double radius = brush.size / 2.0 - (brush.square || brush.size < 3 ? 0 : 0.15);
    const ExRect bounds = ex_brush_get_bounds(brush, centre);
    const double east = fabs(at.x + 0.5 - bounds.x - brush.size / 2.0);
    const double south = fabs(at.y + 0.5 - bounds.y - brush.size / 2.0);
    const double depth = 1 - (brush.square ? MAX(east, south) : sqrt(east * east + south * south)) / radius;

    if (depth <= 0)
        return 0;

    const double strength = brush.softness > 0 ? MIN(depth * 100 / brush.softness, 1) : 1;
    return MAX((int)(strength * strength * (3 - 2 * strength) * EX_FULL_WEIGHT), 1);
}

GArray *ex_line_list_tiles(ExPoint from, ExPoint to)
{
    const int steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(ExPoint));

    for (int i = 0; i <= steps; i++) {
        const double along = steps > 0 ? (double)i / steps : 0;
        const ExPoint at = {from.x + (int)lround((to.x - from.x) * along),
                            from.y + (int)lround((to.y - from.y) * along)};

        g_array_append_val(tiles, at);
    }
    return tiles;
}

static void paint_dab(ExMap *map, ExRect area, const ExStroke *stroke, ExPoint centre)
{
    EX_FOREACH_TILE (at, area) {
        const size_t index = ex_map_index(map, at);
        const bool bare_land =
            map->rows.tiles[index].elevation >= 0 && map->rows.features[index] == EX_NO_FEATURE;
        const int odds = stroke->density * ex_brush_get_weight(stroke->brush, centre, at);

        if ((int)(ex_hash_tile(stroke->luck, at.x, at.y) % (100 * EX_FULL_WEIGHT)) < odds &&
            (bare_land || !stroke->only_bare_land))
            ex_ink_apply(&stroke->ink, map, at);
    }
}

typedef struct {
    const ExStroke *stroke;
    const ExPoint *first, *last;
} Dabs;

static void paint_dabs(ExMap *map, ExRect area, gpointer data)
{
    const Dabs *dabs = data;

    for (const ExPoint *centre = dabs->first; centre <= dabs->last; centre++)
        paint_dab(map, ex_rect_intersect(area, ex_brush_get_bounds(dabs->stroke->brush, *centre)),
                  dabs->stroke, *centre);
}

void ex_stroke_draw_line(const ExStroke *stroke, ExDocument *document, const char *map, ExPoint from,
                         ExPoint to)
{
    /* One by one, a quick stroke's dabs would overflow the terrain's history, and all would be rebuilt. */
    enum {
        DABS_AT_A_TIME = 64
    };
    g_autoptr(GArray) centres = ex_line_list_tiles(from, to);

    for (guint i = 0; i < centres->len; i += DABS_AT_A_TIME) {
        Dabs dabs = {stroke, &g_array_index(centres, ExPoint, i),
                     &g_array_index(centres, ExPoint, MIN(i + DABS_AT_A_TIME, centres->len) - 1)};
        const ExRect area = ex_rect_union(ex_brush_get_bounds(stroke->brush, *dabs.first),
                                          ex_brush_get_bounds(stroke->brush, *dabs.last));

        ex_document_paint(document, map, area, paint_dabs, &dabs);
    }
}

typedef struct {
    const ExMap *map;
    ExTile like;
    const ExInk *ink;
    ExGrid *reached;
    ExRect bounds;
} Flood;

static bool flood_enters(const Flood *flood, ExPoint at)
{
    if (!ex_rect_contains(flood->reached->area, at) || ex_grid_get(flood->reached, at))
        return false;

    const ExTile tile = flood->map->rows.tiles[ex_map_index(flood->map, at)];
    return tile.ground == flood->like.ground && (tile.elevation < 0) == (flood->like.elevation < 0);
}

/* A row at a time: each seed is spread east and west, and seeds the rows above and below. */
static void spread(Flood *flood, ExPoint start)
{
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(ExPoint));

    g_array_append_val(seeds, start);
    while (seeds->len > 0) {
        ExPoint at = g_array_index(seeds, ExPoint, seeds->len - 1);
        bool was_open[2] = {false, false};

        g_array_set_size(seeds, seeds->len - 1);
        if (!flood_enters(flood, at))
            continue;
        while (flood_enters(flood, (ExPoint){at.x - 1, at.y}))
            at.x--;

        const int west = at.x;
        for (; flood_enters(flood, at); at.x++) {
            ex_grid_set(flood->reached, at, 1);
            for (int side = 0; side < 2; side++) {
                const ExPoint next = {at.x, at.y + 2 * side - 1};
                const bool open = flood_enters(flood, next);

                if (open && !was_open[side])
                    g_array_append_val(seeds, next);
                was_open[side] = open;
            }
        }
        flood->bounds = ex_rect_union(flood->bounds, (ExRect){west, at.y, at.x - west, 1});
    }
}

static void paint_flood(ExMap *map, ExRect area, gpointer data)
{
    const Flood *flood = data;

    EX_FOREACH_TILE (at, area) {
        if (ex_grid_get(flood->reached, at))
            ex_ink_apply(flood->ink, map, at);
    }
}

void ex_flood_fill(ExDocument *document, const char *map, ExPoint start, ExRect within, const ExInk *ink)
{
    const ExMap *data = ex_campaign_find(ex_document_get_campaign(document), &ex_map_record, map, NULL);

    within = ex_rect_intersect(within, ex_map_get_extent(data));
    if (!ex_rect_contains(within, start))
        return;

    g_autoptr(ExGrid) reached = ex_grid_new(within);
    Flood flood = {data, data->rows.tiles[ex_map_index(data, start)], ink, reached};
    spread(&flood, start);
    ex_document_paint(document, map, flood.bounds, paint_flood, &flood);
}
