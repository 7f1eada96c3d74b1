#include "nav/passage.h"

enum {
    GREATEST_DOWNHILL_GAIN = 25,
    GREATEST_UPHILL_DELAY = 400
};

guint ex_open_ways(const ExTerrain *terrain, ExMobility mobility, ExPoint from)
{
    guint open = 0;

    for (int way = 0; way < EX_WAYS; way += 2)
        open |= (guint)ex_can_cross(terrain, mobility, from, ex_point_step(from, way)) << way;

    for (int way = 1; way < EX_WAYS; way += 2) {
        const int before = way - 1;
        const int after = (way + 1) % EX_WAYS;
        const ExPoint to = ex_point_step(from, way);

        if ((open >> before & 1) && (open >> after & 1) && ex_can_cross(terrain, mobility, from, to) &&
            ex_can_cross(terrain, mobility, to, ex_point_step(from, before)) &&
            ex_can_cross(terrain, mobility, to, ex_point_step(from, after)))
            open |= 1U << way;
    }
    return open;
}

/* Whether a tile is part of the way up a rock face, with a cliff above it and another below. */
static bool is_ledge(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    const int footing = ex_footing(terrain, mobility, at);
    int lowest = footing;
    int highest = footing;

    for (int way = 0; way < EX_WAYS; way += 2) {
        const int beside = ex_footing(terrain, mobility, ex_point_step(at, way));

        lowest = MIN(lowest, beside);
        highest = MAX(highest, beside);
    }
    return MIN(highest - footing, footing - lowest) > mobility.step;
}

guint ex_step_cost(const ExTerrain *terrain, ExMobility mobility, ExPoint from, int way)
{
    const ExRules *rules = &terrain->campaign->manifest->rules;
    const ExPoint to = ex_point_step(from, way);
    const int climb = ex_footing(terrain, mobility, to) - ex_footing(terrain, mobility, from);
    int percent = 100;

    if (climb > 0)
        percent += MIN(climb * rules->uphill_delay, GREATEST_UPHILL_DELAY);
    else
        percent -= MIN(-climb * rules->downhill_gain, GREATEST_DOWNHILL_GAIN);
    if (ex_footing(terrain, mobility, to) < 0)
        percent += rules->wading_delay;
    if (is_ledge(terrain, mobility, to))
        percent += rules->ledge_delay;
    return (guint)((ex_way_is_diagonal(way) ? EX_DIAGONAL_COST : EX_STRAIGHT_COST) * percent / 100);
}
