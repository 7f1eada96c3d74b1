#include "terrain/floor-plan.h"

enum {
    NORTH,
    EAST,
    SOUTH,
    WEST
};

enum {
    DIAGONAL_CLEARANCE = 7,
    LARGEST_MINOR_OBSTACLE = 5, /* tiles across */
    UNMEASURED = UINT16_MAX - DIAGONAL_CLEARANCE,
};

static void join(ExFloorPlan *plan, uint32_t tile, int side, bool can_cross)
{
    plan->flags[tile] |= can_cross ? 1 << side : EX_FLOOR_OBSTACLE;
    plan->flags[tile + plan->strides[side]] |= can_cross ? 1 << (side + 2) % EX_SIDES : EX_FLOOR_OBSTACLE;
}

ExFloorPlan *ex_floor_plan_new(const ExTerrain *terrain, ExMobility mobility, ExRect area, int region)
{
    const ExRect ringed = ex_rect_grow(area, 1);
    ExFloorPlan *plan = g_new(ExFloorPlan, 1);

    *plan = (ExFloorPlan){ringed, (uint32_t)(ringed.width * ringed.height),
                          .strides = {-ringed.width, 1, ringed.width, -1}};
    plan->flags = g_new0(uint8_t, plan->n_tiles);
    EX_FOREACH_TILE (at, area) {
        const uint32_t tile = (uint32_t)((at.y - ringed.y) * ringed.width + at.x - ringed.x);

        if (!ex_can_stand(terrain, mobility, at) ||
            (region != EX_ANY_REGION && ex_terrain_get_tile(terrain, at).region != region)) {
            plan->flags[tile] = EX_FLOOR_OBSTACLE;
            continue;
        }
        plan->flags[tile] = EX_FLOOR_STANDS;
        plan->n_standing++;
        if (plan->flags[tile + plan->strides[NORTH]] & EX_FLOOR_STANDS)
            join(plan, tile, NORTH, ex_can_cross(terrain, mobility, (ExPoint){at.x, at.y - 1}, at));
        if (plan->flags[tile + plan->strides[WEST]] & EX_FLOOR_STANDS)
            join(plan, tile, WEST, ex_can_cross(terrain, mobility, (ExPoint){at.x - 1, at.y}, at));
    }
    return plan;
}

void ex_floor_plan_free(ExFloorPlan *plan)
{
    g_free(plan->clearance);
    g_free(plan->flags);
    g_free(plan);
}

static void visit(ExFloorPlan *plan, uint32_t tile, GArray *tiles)
{
    plan->flags[tile] |= EX_FLOOR_SEEN;
    g_array_append_val(tiles, tile);
}

static void forget_visits(ExFloorPlan *plan)
{
    for (uint32_t tile = 0; tile < plan->n_tiles; tile++)
        plan->flags[tile] &= (uint8_t)~EX_FLOOR_SEEN;
}

static bool is_unseen(const ExFloorPlan *plan, uint32_t tile, ExFloorFlags kind)
{
    return (plan->flags[tile] & (kind | EX_FLOOR_SEEN)) == kind;
}

/* Lists the obstacles that touch @start, by a side or a corner. Returns whether they reach far, or join
 * the ring as a wall does. */
static bool trace_obstacle(ExFloorPlan *plan, uint32_t start, GArray *tiles)
{
    ExRect bounds = {0};
    bool is_major = false;

    g_array_set_size(tiles, 0);
    visit(plan, start, tiles);
    for (guint i = 0; i < tiles->len; i++) {
        const uint32_t tile = g_array_index(tiles, uint32_t, i);

        if (!is_major) {
            bounds = ex_rect_union(bounds, ex_rect_of_point(ex_floor_plan_locate(plan, tile)));
            is_major = MAX(bounds.width, bounds.height) > LARGEST_MINOR_OBSTACLE ||
                       !ex_rect_covers(ex_rect_grow(plan->area, -2), bounds);
        }
        for (int way = 0; way < EX_WAYS; way++) {
            const ExPoint step = ex_point_step((ExPoint){0}, way);
            const uint32_t next = tile + step.y * plan->area.width + step.x;

            if (is_unseen(plan, next, EX_FLOOR_OBSTACLE))
                visit(plan, next, tiles);
        }
    }
    return is_major;
}

/* Half of a chamfer distance transform: down the plan for a @direction of 1, and up it for -1. */
static void sweep(ExFloorPlan *plan, int direction)
{
    const int row = direction * plan->area.width;
    const int first = plan->area.width + 1;
    const int count = (int)plan->n_tiles - 2 * first;
    uint16_t *here = plan->clearance + (direction > 0 ? first : first + count - 1);

    for (int i = 0; i < count; i++, here += direction) {
        const int straight = MIN(here[-direction], here[-row]) + EX_CLEARANCE_A_TILE;
        const int diagonal = MIN(here[-row - 1], here[-row + 1]) + DIAGONAL_CLEARANCE;

        *here = (uint16_t)MIN(*here, MIN(straight, diagonal));
    }
}

void ex_floor_plan_measure(ExFloorPlan *plan)
{
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(uint32_t));

    plan->clearance = g_new(uint16_t, plan->n_tiles);
    for (uint32_t tile = 0; tile < plan->n_tiles; tile++)
        plan->clearance[tile] = plan->flags[tile] != 0 ? UNMEASURED : 0;
    for (uint32_t tile = 0; tile < plan->n_tiles; tile++) {
        if (!is_unseen(plan, tile, EX_FLOOR_OBSTACLE) || !trace_obstacle(plan, tile, tiles))
            continue;
        for (guint i = 0; i < tiles->len; i++)
            plan->clearance[g_array_index(tiles, uint32_t, i)] = 0;
    }
    forget_visits(plan);
    sweep(plan, 1);
    sweep(plan, -1);
}

static GArray *trace_land(ExFloorPlan *plan, uint32_t start)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(uint32_t));

    visit(plan, start, tiles);
    for (guint i = 0; i < tiles->len; i++) {
        const uint32_t tile = g_array_index(tiles, uint32_t, i);

        for (int side = 0; side < EX_SIDES; side++) {
            const uint32_t next = tile + plan->strides[side];

            if (ex_floor_plan_is_open(plan, tile, side) && is_unseen(plan, next, EX_FLOOR_STANDS))
                visit(plan, next, tiles);
        }
    }
    return tiles;
}

GArray *ex_floor_plan_find_mainland(ExFloorPlan *plan)
{
    GArray *largest = g_array_new(FALSE, FALSE, sizeof(uint32_t));

    for (uint32_t tile = 0; tile < plan->n_tiles; tile++) {
        if (!is_unseen(plan, tile, EX_FLOOR_STANDS))
            continue;

        GArray *land = trace_land(plan, tile);
        const bool is_larger = land->len > largest->len;
        g_array_unref(is_larger ? largest : land);
        largest = is_larger ? land : largest;
    }
    forget_visits(plan);
    return largest;
}
