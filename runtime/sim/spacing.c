#include "sim/spacing.h"

enum {
    SAMPLES = 8
};

/* A step, or none if it has ended. */
typedef struct {
    ExPoint to;
    int way;
    uint32_t start, end;
} Motion;

/* In pixels, at a moment in SAMPLESths of a tick. */
static ExPoint locate(const Motion *motion, int64_t moment)
{
    const int64_t left = (int64_t)motion->end * SAMPLES - moment;
    const int64_t whole = (int64_t)(motion->end - motion->start) * SAMPLES;
    const int behind = left > 0 && whole > 0 ? (int)(left * EX_TILE_PIXELS / whole) : 0;
    const ExPoint step = ex_point_step((ExPoint){0}, motion->way);

    return (ExPoint){motion->to.x * EX_TILE_PIXELS - step.x * behind,
                     motion->to.y * EX_TILE_PIXELS - step.y * behind};
}

/* Those who are too near already may still draw apart. */
static bool comes_too_near(const Motion *ours, const Motion *theirs, int spacing)
{
    const int64_t now = (int64_t)ours->start * SAMPLES;
    const int64_t allowed =
        MIN((int64_t)spacing * spacing, ex_point_distance_squared(locate(ours, now), locate(theirs, now)));

    for (int sample = 1; sample <= SAMPLES; sample++) {
        const int64_t moment = now + (int64_t)sample * (ours->end - ours->start);

        if (ex_point_distance_squared(locate(ours, moment), locate(theirs, moment)) < allowed)
            return true;
    }
    return false;
}

/* Whether the neighbours' tenancies alone show that all is well. */
static bool is_plainly_clear(const ExWalker *walker, int way, int side)
{
    const int *offsets = walker->passage->offsets;
    const ExTenancy tenancy = walker->tenancy[offsets[way] + offsets[side]];
    const bool flanks = ex_way_is_diagonal(way) && ABS(ex_way_measure_turn(ex_way_opposite(way), side)) == 1;
    const bool may_cross = flanks && ex_tenancy_moves_along(tenancy, ex_way_turn(way, 2));

    return !ex_tenancy_is_held(tenancy) || side == ex_way_opposite(way) ||
           !(may_cross || ((tenancy | *walker->tenancy) & EX_TENANCY_BULKY));
}

bool ex_spacing_check(const ExWalker *walker, int way)
{
    const ExWorld *world = walker->world;
    Motion ours = {ex_point_step(walker->at, way), way, world->tick};

    for (int side = 0; side < EX_WAYS; side++) {
        if (is_plainly_clear(walker, way, side))
            continue;

        const ExCharacter *other = ex_place_get_occupant(walker->place, ex_point_step(ours.to, side));
        const Motion theirs = {ex_character_get_tile(other), other->step_way, other->step_start,
                               other->step_end};
        const int spacing = MAX(ex_world_get_type(world, walker->character)->spacing,
                                ex_world_get_type(world, other)->spacing);

        if (ours.end == 0)
            ours.end = ex_stride_foresee(world, walker->character, walker->passage, way);
        if (comes_too_near(&ours, &theirs, spacing))
            return false;
    }
    return true;
}
