#include "terrain/region-fill.h"

#include "base/grid.h"

enum {
    /* An obstacle is taken along unless more tiles than this can be stood on within or behind it. */
    LARGEST_POCKET = 12
};

typedef enum {
    UNSEEN,
    TAKEN,
    LEFT,
} Mark;

typedef struct {
    const ExTerrain *terrain;
    ExMobility mobility;
    int old_region, new_region;
    ExGrid *marks;
    GArray *taken; /* ExPoint */
} Fill;

static bool is_candidate(const Fill *fill, ExPoint at)
{
    return ex_rect_contains(fill->marks->area, at) && ex_grid_get(fill->marks, at) == UNSEEN &&
           ex_terrain_get_tile(fill->terrain, at).region == fill->old_region;
}

static void take(Fill *fill, ExPoint at)
{
    ex_grid_set(fill->marks, at, TAKEN);
    g_array_append_val(fill->taken, at);
}

static void take_joined(Fill *fill, ExPoint start, bool on_foot)
{
    take(fill, start);
    for (guint i = 0; i < fill->taken->len; i++) {
        const ExPoint at = g_array_index(fill->taken, ExPoint, i);

        for (int way = 0; way < EX_WAYS; way += 2) {
            const ExPoint next = ex_point_step(at, way);

            if (is_candidate(fill, next) && (on_foot ? ex_can_cross(fill->terrain, fill->mobility, at, next)
                                                     : !ex_can_stand(fill->terrain, fill->mobility, next)))
                take(fill, next);
        }
    }
}

static void take_if_enclosed(Fill *fill, ExPoint start)
{
    const guint first = fill->taken->len;
    int standing = 0;
    bool leads_on = false;

    take(fill, start);
    for (guint i = first; i < fill->taken->len && !leads_on; i++) {
        const ExPoint at = g_array_index(fill->taken, ExPoint, i);

        standing += ex_can_stand(fill->terrain, fill->mobility, at);
        leads_on = standing > LARGEST_POCKET;
        for (int way = 0; way < EX_WAYS; way += 2) {
            const ExPoint next = ex_point_step(at, way);

            leads_on |= ex_grid_get(fill->marks, next) == LEFT;
            if (is_candidate(fill, next))
                take(fill, next);
        }
    }
    if (!leads_on)
        return;
    for (guint i = first; i < fill->taken->len; i++)
        ex_grid_set(fill->marks, g_array_index(fill->taken, ExPoint, i), LEFT);
    g_array_set_size(fill->taken, first);
}

static void take_obstacles(Fill *fill)
{
    for (guint i = 0, walked = fill->taken->len; i < walked; i++) {
        for (int way = 0; way < EX_WAYS; way += 2) {
            const ExPoint next = ex_point_step(g_array_index(fill->taken, ExPoint, i), way);

            if (is_candidate(fill, next))
                take_if_enclosed(fill, next);
        }
    }
}

static void paint_taken(ExMap *map, ExRect area, gpointer data)
{
    const Fill *fill = data;

    EX_FOREACH_TILE (at, area) {
        if (ex_grid_get(fill->marks, at) == TAKEN)
            map->rows.tiles[ex_map_index(map, at)].region = (uint8_t)fill->new_region;
    }
}

void ex_fill_region(ExDocument *document, const char *map, const ExTerrain *terrain, ExMobility mobility,
                    ExPoint start, int region)
{
    if (!ex_rect_contains(ex_map_get_area(terrain->map), start))
        return;

    g_autoptr(ExGrid) marks = ex_grid_new(ex_map_get_area(terrain->map));
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(ExPoint));
    Fill fill = {terrain, mobility, ex_terrain_get_tile(terrain, start).region, region, marks, taken};
    const bool on_foot = ex_can_stand(terrain, mobility, start);
    ExRect bounds = {0};

    take_joined(&fill, start, on_foot);
    if (on_foot)
        take_obstacles(&fill);
    for (guint i = 0; i < taken->len; i++) {
        if (!ex_rect_contains(bounds, g_array_index(taken, ExPoint, i)))
            bounds = ex_rect_union(bounds, ex_rect_of_point(g_array_index(taken, ExPoint, i)));
    }
    ex_document_paint(document, map, bounds, paint_taken, &fill);
}
