#include "support/steps.h"

static bool can_step(const ExTerrain *terrain, ExMobility mobility, ExPoint from, ExPoint to)
{
    return ex_can_cross(terrain, mobility, from, to) &&
           !ex_is_fenced(terrain, ex_terrain_get_tile(terrain, from).region,
                         ex_terrain_get_tile(terrain, to).region);
}

guint ex_test_open_ways(const ExTerrain *terrain, ExMobility mobility, ExPoint from)
{
    guint open = 0;

    for (int way = 0; way < EX_WAYS; way += 2)
        open |= (guint)can_step(terrain, mobility, from, ex_point_step(from, way)) << way;

    for (int way = 1; way < EX_WAYS; way += 2) {
        const int before = ex_way_turn(way, -1);
        const int after = ex_way_turn(way, 1);
        const ExPoint to = ex_point_step(from, way);

        if ((open >> before & 1) && (open >> after & 1) && can_step(terrain, mobility, from, to) &&
            can_step(terrain, mobility, to, ex_point_step(from, before)) &&
            can_step(terrain, mobility, to, ex_point_step(from, after)))
            open |= 1U << way;
    }
    return open;
}
