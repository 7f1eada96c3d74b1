#include "terrain/sculpt.h"

#include "base/grid.h"

#include <math.h>

/* Heights are in 256ths. The grid holds each with BIAS added, since 0 means untouched there. */
enum {
    UNIT = 256,
    BIAS = 256 * UNIT
};

struct ExSculptor {
    ExDocument *document;
    const char *map;
    ExSculptSettings settings;
    ExGrid *heights;
    ExPoint centre;
};

ExSculptor *ex_sculptor_new(ExDocument *document, const char *map, const ExSculptSettings *settings)
{
    const ExMap *data = ex_campaign_find(ex_document_get_campaign(document), &ex_map_record, map, NULL);

    return g_memdup2(&(ExSculptor){document, map, *settings, ex_grid_new(ex_map_get_extent(data))},
                     sizeof(ExSculptor));
}

void ex_sculptor_free(ExSculptor *sculptor)
{
    ex_grid_free(sculptor->heights);
    g_free(sculptor);
}

static int elevation_at(const ExMap *map, ExPoint at)
{
    return map->rows.tiles[ex_map_index(map, ex_map_clamp(map, at))].elevation;
}

static int height_at(const ExSculptor *sculptor, const ExMap *map, ExPoint at)
{
    const uint32_t known = ex_grid_get(sculptor->heights, at);

    return known ? (int)known - BIAS : elevation_at(map, at) * UNIT;
}

static int mean_height(const ExSculptor *sculptor, const ExMap *map, ExPoint at)
{
    int sum = height_at(sculptor, map, at);

    for (int way = 0; way < EX_WAYS; way++)
        sum += height_at(sculptor, map, ex_point_step(at, way));
    return sum / (EX_WAYS + 1);
}

static int new_height(const ExSculptor *sculptor, const ExMap *map, ExPoint at, int weight)
{
    const ExSculptSettings *settings = &sculptor->settings;
    const int height = height_at(sculptor, map, at);
    const int push = settings->strength * UNIT * weight / EX_FULL_WEIGHT;
    /* Even the lightest touch of a brush that pulls goes a good part of the way. */
    const int pull =
        weight * (settings->strength + EX_MAX_SCULPT_STRENGTH / 2) / (EX_MAX_SCULPT_STRENGTH * 3 / 2);

    switch (settings->action) {
    case EX_SCULPT_RAISE:
        return height + push;
    case EX_SCULPT_LOWER:
        return height - push;
    case EX_SCULPT_SMOOTH:
        return height + (mean_height(sculptor, map, at) - height) * pull / EX_FULL_WEIGHT;
    case EX_SCULPT_FLATTEN:
        return height + (settings->level * UNIT - height) * pull / EX_FULL_WEIGHT;
    case EX_SCULPT_ROUGHEN:
        /* Once for each tile in a stroke, or holding the brush still would grow spikes. */
        if (ex_grid_get(sculptor->heights, at))
            return height;
        return height +
               settings->strength * ((int)(ex_hash_tile(settings->luck, at.x, at.y) % (UNIT + 1)) - UNIT / 2);
    default:
        return settings->level * UNIT;
    }
}

static void paint_dab(ExMap *map, ExRect area, gpointer data)
{
    const ExSculptor *sculptor = data;
    g_autofree int *heights = g_new0(int, area.width *area.height);
    int *height = heights;

    /* All are worked out before any is changed, so that smoothing favours no direction. */
    EX_FOREACH_TILE (at, area) {
        const int weight = ex_brush_get_weight(sculptor->settings.brush, sculptor->centre, at);

        *height++ = weight > 0 ? new_height(sculptor, map, at, weight) : height_at(sculptor, map, at);
    }
    height = heights;
    EX_FOREACH_TILE (at, area) {
        const int kept = CLAMP(*height, INT8_MIN * UNIT, INT8_MAX * UNIT);

        if (ex_brush_get_weight(sculptor->settings.brush, sculptor->centre, at) > 0)
            ex_grid_set(sculptor->heights, at, (uint32_t)(kept + BIAS));
        map->rows.tiles[ex_map_index(map, at)].elevation = (int8_t)ex_floor_divide(kept + UNIT / 2, UNIT);
        height++;
    }
}

void ex_sculptor_dab(ExSculptor *sculptor, ExPoint centre)
{
    sculptor->centre = centre;
    ex_document_paint(sculptor->document, sculptor->map,
                      ex_brush_get_bounds(sculptor->settings.brush, centre), paint_dab, sculptor);
}

typedef struct {
    ExPoint from, to;
    int width;
} Ramp;

static void paint_ramp(ExMap *map, ExRect area, gpointer data)
{
    const Ramp *ramp = data;
    const int start = elevation_at(map, ramp->from);
    const int rise = elevation_at(map, ramp->to) - start;
    const ExPoint run = {ramp->to.x - ramp->from.x, ramp->to.y - ramp->from.y};
    const double length = hypot(run.x, run.y);

    EX_FOREACH_TILE (at, area) {
        const ExPoint offset = {at.x - ramp->from.x, at.y - ramp->from.y};
        const double along = (offset.x * run.x + offset.y * run.y) / length;
        const double across = (offset.x * run.y - offset.y * run.x) / length;

        /* The extra quarter keeps a narrow diagonal ramp joined side by side, and so walkable. */
        if (along > -0.5 && along < length + 0.5 && fabs(across) < ramp->width / 2.0 + 0.25)
            map->rows.tiles[ex_map_index(map, at)].elevation =
                (int8_t)(start + lround(rise * CLAMP(along / length, 0, 1)));
    }
}

void ex_sculpt_ramp(ExDocument *document, const char *map, ExPoint from, ExPoint to, int width)
{
    if (!ex_point_equal(from, to))
        ex_document_paint(document, map, ex_rect_grow(ex_rect_between(from, to), width / 2 + 1), paint_ramp,
                          &(Ramp){from, to, width});
}
