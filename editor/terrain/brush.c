#include "terrain/brush.h"

#include "document/patches.h"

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

typedef struct {
    const ExStroke *stroke;
    const ExPoint *first, *last;
    int image;
} Dabs;

static void paint_dab(ExMap *map, ExRect area, const Dabs *dabs, ExPoint centre)
{
    const ExStroke *stroke = dabs->stroke;
    const ExStencil *stencil = &stroke->stencil;

    EX_FOREACH_TILE (at, area) {
        const size_t index = ex_map_index(map, at);
        const bool bare_land =
            map->rows.tiles[index].elevation >= 0 && map->rows.features[index] == EX_NO_FEATURE;
        const int odds = stroke->density * ex_brush_get_weight(stroke->brush, centre,
                                                               ex_stencil_reflect(stencil, dabs->image, at));

        if ((int)(ex_stencil_hash_tile(stencil, stroke->luck, at) % (100 * EX_FULL_WEIGHT)) < odds &&
            (bare_land || !stroke->only_bare_land) && ex_stencil_allows(stencil, at))
            ex_ink_apply(&stroke->ink, map, at);
    }
}

static ExRect get_dab_bounds(const Dabs *dabs, const ExPoint *centre)
{
    return ex_stencil_reflect_area(&dabs->stroke->stencil, dabs->image,
                                   ex_brush_get_bounds(dabs->stroke->brush, *centre));
}

static void paint_dabs(ExMap *map, ExRect area, gpointer data)
{
    const Dabs *dabs = data;

    for (const ExPoint *centre = dabs->first; centre <= dabs->last; centre++)
        paint_dab(map, ex_rect_intersect(area, get_dab_bounds(dabs, centre)), dabs, *centre);
}

void ex_stroke_draw_line(const ExStroke *stroke, ExDocument *document, const char *map, ExPoint from,
                         ExPoint to)
{
    /* One by one, a quick stroke's dabs would overflow the terrain's history, and all would be rebuilt. */
    enum {
        DABS_AT_A_TIME = 64
    };
    g_autoptr(GArray) centres = ex_line_list_tiles(from, to);

    for (int image = 0; image < ex_stencil_count_images(&stroke->stencil); image++) {
        for (guint i = 0; i < centres->len; i += DABS_AT_A_TIME) {
            Dabs dabs = {stroke, &g_array_index(centres, ExPoint, i),
                         &g_array_index(centres, ExPoint, MIN(i + DABS_AT_A_TIME, centres->len) - 1), image};

            ex_document_paint(
                document, map,
                ex_rect_union(get_dab_bounds(&dabs, dabs.first), get_dab_bounds(&dabs, dabs.last)),
                paint_dabs, &dabs);
        }
    }
}

typedef struct {
    const ExInk *ink;
    const ExMask *within; /* NULL for all */
} Filling;

static void paint_filling(ExMap *map, ExRect area, gpointer data)
{
    const Filling *filling = data;

    EX_FOREACH_TILE (at, area) {
        if (!filling->within || ex_mask_has(filling->within, at))
            ex_ink_apply(filling->ink, map, at);
    }
}

static const ExStencil no_stencil;

void ex_fill_rectangle(ExDocument *document, const char *map, ExRect area, const ExInk *ink,
                       const ExStencil *stencil)
{
    stencil = stencil ? stencil : &no_stencil;
    for (int image = 0; image < ex_stencil_count_images(stencil); image++)
        ex_document_paint(document, map, ex_stencil_reflect_area(stencil, image, area), paint_filling,
                          &(Filling){ink, stencil->within});
}

void ex_flood_fill(ExDocument *document, const char *map, ExPoint start, const ExInk *ink,
                   const ExStencil *stencil)
{
    const ExMap *data = ex_document_get_canvas(document, map);
    g_autoptr(ExMask) reached = NULL;

    /* All are found before any is inked, for the ink may join one patch to the next. */
    stencil = stencil ? stencil : &no_stencil;
    for (int image = 0; image < ex_stencil_count_images(stencil); image++) {
        const ExPoint seed = ex_stencil_reflect(stencil, image, start);

        if (ex_mask_has(reached, seed))
            continue;

        g_autoptr(ExMask) patch = ex_mask_new_joined(data, seed, ex_map_get_extent(data), stencil->within);
        g_autoptr(ExMask) before = g_steal_pointer(&reached);
        reached = before ? ex_mask_add(before, patch) : g_steal_pointer(&patch);
    }
    ex_document_paint(document, map, ex_mask_get_bounds(reached), paint_filling, &(Filling){ink, reached});
}
