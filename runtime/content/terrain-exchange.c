#include "content/terrain-exchange.h"

#include <string.h>

/* Two terrains may number their types differently, so those are compared by their hashes. */
typedef struct {
    const ExTerrain *terrain;
    uint64_t grounds[UINT8_MAX + 1];
    uint64_t features[UINT8_MAX + 1];
} Legend;

static void draw_up(Legend *legend, const ExTerrain *terrain)
{
    legend->terrain = terrain;
    for (guint i = 0; i <= UINT8_MAX; i++) {
        legend->grounds[i] =
            terrain->grounds[i] ? ex_record_hash(&ex_ground_record, terrain->grounds[i], 0) : 0;
        legend->features[i] =
            terrain->features[i] ? ex_record_hash(&ex_feature_record, terrain->features[i], 0) : 0;
    }
}

static bool is_same_tile(const Legend *a, const Legend *b, ExPoint at)
{
    const ExTile first = ex_terrain_get_tile(a->terrain, at);
    const ExTile second = ex_terrain_get_tile(b->terrain, at);

    return a->grounds[first.ground] == b->grounds[second.ground] && first.elevation == second.elevation &&
           first.region == second.region && first.variation == second.variation &&
           first.tint == second.tint && first.building == second.building &&
           a->features[ex_terrain_get_feature_index(a->terrain, at)] ==
               b->features[ex_terrain_get_feature_index(b->terrain, at)] &&
           ex_terrain_is_wall(a->terrain, at) == ex_terrain_is_wall(b->terrain, at) &&
           ex_terrain_is_parted(a->terrain, at) == ex_terrain_is_parted(b->terrain, at);
}

static ExRect compare(const ExTerrain *terrain, const ExTerrain *other)
{
    const ExRect extent = ex_map_get_extent(terrain->map);
    ExRect changed = {0};
    Legend legends[2];

    if (memcmp(terrain->access, other->access, sizeof terrain->access) != 0)
        return extent;
    draw_up(&legends[0], terrain);
    draw_up(&legends[1], other);
    EX_FOREACH_TILE (at, extent) {
        if (!is_same_tile(&legends[0], &legends[1], at))
            changed = ex_rect_union(changed, ex_rect_of_point(at));
    }
    return changed;
}

ExRect ex_terrain_exchange(ExTerrain *terrain, ExTerrain *other)
{
    const ExRect changed = compare(terrain, other);
    const ExTerrain former = *terrain;

    *terrain = *other;
    *other = former;
    terrain->revision = former.revision;
    memcpy(terrain->changes, former.changes, sizeof terrain->changes);
    memcpy(terrain->only_surface, former.only_surface, sizeof terrain->only_surface);
    if (!ex_rect_is_empty(changed))
        ex_terrain_touch(terrain, changed);
    return changed;
}
