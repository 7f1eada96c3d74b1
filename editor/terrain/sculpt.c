#include "terrain/sculpt.h"

#include "base/grid.h"
#include "document/patches.h"

#include <math.h>

/* Heights are in 256ths. The grid holds each with BIAS added, since 0 means untouched there. */
enum {
    UNIT = 256,
    BIAS = 256 * UNIT,
    UNTOUCHED = INT32_MIN
};

struct ExSculptor {
    ExDocument *document;
    const char *map;
    ExSculptSettings settings;
    ExGrid *heights;
    const int *planned; /* the heights that are being laid, for... */
    ExRect plan;        /* ...these tiles */
};

ExSculptor *ex_sculptor_new(ExDocument *document, const char *map, const ExSculptSettings *settings)
{
    const ExMap *data = ex_document_get_canvas(document, map);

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
               settings->strength *
                   ((int)(ex_stencil_hash_tile(&settings->stencil, settings->luck, at) % (UNIT + 1)) -
                    UNIT / 2);
    default:
        return settings->level * UNIT;
    }
}

/* Where images overlap, the strongest counts, and not their sum. */
static int weigh(const ExSculptSettings *settings, ExPoint centre, ExPoint at)
{
    const ExStencil *stencil = &settings->stencil;
    int most = 0;

    for (int image = 0; image < ex_stencil_count_images(stencil); image++) {
        const int weight =
            ex_brush_get_weight(settings->brush, centre, ex_stencil_reflect(stencil, image, at));

        most = MAX(most, weight);
    }
    return ex_stencil_allows(stencil, at) ? most : 0;
}

static int *plan_dab(const ExSculptor *sculptor, const ExMap *map, ExPoint centre, ExRect area)
{
    int *heights = g_new(int, ex_cell_count(area));

    EX_FOREACH_TILE (at, area) {
        const int weight = weigh(&sculptor->settings, centre, at);

        heights[ex_cell_index(area, at)] = weight > 0 ? new_height(sculptor, map, at, weight) : UNTOUCHED;
    }
    return heights;
}

static void paint_dab(ExMap *map, ExRect area, gpointer data)
{
    const ExSculptor *sculptor = data;

    EX_FOREACH_TILE (at, area) {
        const int height = sculptor->planned[ex_cell_index(sculptor->plan, at)];
        const int kept = CLAMP(height, INT8_MIN * UNIT, INT8_MAX * UNIT);

        if (height == UNTOUCHED)
            continue;
        ex_grid_set(sculptor->heights, at, (uint32_t)(kept + BIAS));
        map->rows.tiles[ex_map_index(map, at)].elevation = (int8_t)ex_floor_divide(kept + UNIT / 2, UNIT);
    }
}

void ex_sculptor_dab(ExSculptor *sculptor, ExPoint centre)
{
    const ExMap *map = ex_document_get_canvas(sculptor->document, sculptor->map);
    const ExStencil *stencil = &sculptor->settings.stencil;
    const ExRect bounds = ex_brush_get_bounds(sculptor->settings.brush, centre);
    const int n_images = ex_stencil_count_images(stencil);
    ExRect areas[EX_MOST_IMAGES];
    int *heights[EX_MOST_IMAGES];

    /* All are worked out before any is changed, so that smoothing favours no direction and no image. */
    for (int image = 0; image < n_images; image++) {
        areas[image] =
            ex_rect_intersect(ex_stencil_reflect_area(stencil, image, bounds), ex_map_get_extent(map));
        heights[image] = plan_dab(sculptor, map, centre, areas[image]);
    }
    for (int image = 0; image < n_images; image++) {
        sculptor->planned = heights[image];
        sculptor->plan = areas[image];
        ex_document_paint(sculptor->document, sculptor->map, areas[image], paint_dab, sculptor);
        g_free(heights[image]);
    }
}

typedef struct {
    ExPoint from, to;
    int width;
    ExStencil stencil;
    ExRect areas[EX_MOST_IMAGES];
    int starts[EX_MOST_IMAGES], ends[EX_MOST_IMAGES]; /* each image joins the ground at its own two ends */
} Ramp;

static int get_ramp_elevation(const Ramp *ramp, int image, ExPoint at)
{
    const ExPoint source = ex_stencil_reflect(&ramp->stencil, image, at);
    const ExPoint run = {ramp->to.x - ramp->from.x, ramp->to.y - ramp->from.y};
    const ExPoint offset = {source.x - ramp->from.x, source.y - ramp->from.y};
    const double length = sqrt((double)run.x * run.x + (double)run.y * run.y);
    const double along = (offset.x * run.x + offset.y * run.y) / length;
    const double across = (offset.x * run.y - offset.y * run.x) / length;

    /* The extra quarter keeps a narrow diagonal ramp joined side by side, and so walkable. */
    if (along <= -0.5 || along >= length + 0.5 || fabs(across) >= ramp->width / 2.0 + 0.25)
        return UNTOUCHED;
    return ramp->starts[image] +
           (int)lround((ramp->ends[image] - ramp->starts[image]) * CLAMP(along / length, 0, 1));
}

static void paint_ramp(ExMap *map, ExRect area, gpointer data)
{
    const Ramp *ramp = data;

    EX_FOREACH_TILE (at, area) {
        int highest = UNTOUCHED;

        for (int image = 0; image < ex_stencil_count_images(&ramp->stencil); image++) {
            const int elevation =
                ex_rect_contains(ramp->areas[image], at) ? get_ramp_elevation(ramp, image, at) : UNTOUCHED;

            highest = MAX(highest, elevation);
        }
        if (highest != UNTOUCHED && ex_stencil_allows(&ramp->stencil, at))
            map->rows.tiles[ex_map_index(map, at)].elevation = (int8_t)highest;
    }
}

void ex_sculpt_ramp(ExDocument *document, const char *map, ExPoint from, ExPoint to, int width,
                    const ExStencil *stencil)
{
    const ExMap *data = ex_document_get_canvas(document, map);
    const ExRect bounds = ex_rect_grow(ex_rect_between(from, to), width / 2 + 1);
    Ramp ramp = {from, to, width, stencil ? *stencil : (ExStencil){0}};
    const int n_images = ex_point_equal(from, to) ? 0 : ex_stencil_count_images(&ramp.stencil);

    for (int image = 0; image < n_images; image++) {
        ramp.starts[image] = elevation_at(data, ex_stencil_reflect(&ramp.stencil, image, from));
        ramp.ends[image] = elevation_at(data, ex_stencil_reflect(&ramp.stencil, image, to));
        ramp.areas[image] = ex_stencil_reflect_area(&ramp.stencil, image, bounds);
    }
    for (int image = 0; image < n_images; image++)
        ex_document_paint(document, map, ramp.areas[image], paint_ramp, &ramp);
}
