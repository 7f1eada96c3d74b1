/* A flow field: the cost of the best route from each tile to one goal, shared by all who go there.
 *
 * It spreads from the goal in rings of cost, one for each call of ex_flow_spread(). Within them it is
 * exact, so a passage, a goal and a number of rings are all it takes to build the same field again. */
#pragma once

#include "nav/passage.h"

/* No step is as cheap as this, so the tiles of one ring cannot improve each other. */
enum {
    EX_RING_COST = 64
};

typedef struct ExFlowFront ExFlowFront;

typedef struct {
    const ExPassage *passage;
    const ExPassage *underfoot; /* for those who follow it; see ex_navigator_get_underfoot() */
    ExPoint goal;
    uint32_t rings; /* every cost within so many is known */
    guint n_tiles;  /* in those rings */
    ExRect window;  /* holds them and their neighbours */

    /* Private. */
    uint32_t *costs; /* for the window, with their bits inverted, so that fresh memory is unreachable */
    GArray *ranks;   /* a guint for each of the first rings: the tiles within it */
    ExFlowFront *front;
} ExFlow;

/* @goal can be stood on. The field borrows @passage, which must not change within its window. */
ExFlow *ex_flow_new(const ExPassage *passage, ExPoint goal);
void ex_flow_free(ExFlow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExFlow, ex_flow_free)

/* Adds a ring. Returns false if it has already reached all that it can. */
bool ex_flow_spread(ExFlow *flow);

/* Spreads as far as it takes to know the cost from a tile. */
uint32_t ex_flow_find_cost(ExFlow *flow, ExPoint from);

/* Private. */
static inline uint32_t *ex_flow_locate(const ExFlow *flow, ExPoint at)
{
    return &flow->costs[(at.y - flow->window.y) * flow->window.width + at.x - flow->window.x];
}

/* A bit for each way from a tile within the rings to one that costs less, whether or not it is open. */
static inline guint ex_flow_find_nearer(const ExFlow *flow, ExPoint from)
{
    const uint32_t *here = ex_flow_locate(flow, from);
    guint nearer = 0;

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);

        nearer |= (guint)(here[step.y * flow->window.width + step.x] > *here) << way;
    }
    return nearer;
}

/* For a tile in the window. Beyond the rings, the cost is too high or EX_UNREACHABLE. */
static inline uint32_t ex_flow_peek(const ExFlow *flow, ExPoint at)
{
    return ~*ex_flow_locate(flow, at);
}

/* Asks for the memory that holds the cost of a tile in the window. */
static EX_ALWAYS_INLINE void ex_flow_prefetch(const ExFlow *flow, ExPoint at)
{
    EX_PREFETCH(ex_flow_locate(flow, at));
}

/* EX_UNREACHABLE if the field has not spread so far. */
static inline uint32_t ex_flow_get_cost(const ExFlow *flow, ExPoint from)
{
    const uint32_t cost = ex_rect_contains(flow->window, from) ? ex_flow_peek(flow, from) : EX_UNREACHABLE;

    return cost / EX_RING_COST < flow->rings ? cost : EX_UNREACHABLE;
}

/* How many tiles are in nearer rings than @cost; G_MAXUINT if that is unknown, or more than any crowd. */
static inline guint ex_flow_get_rank(const ExFlow *flow, uint32_t cost)
{
    return cost / EX_RING_COST < flow->ranks->len ? g_array_index(flow->ranks, guint, cost / EX_RING_COST)
                                                  : G_MAXUINT;
}

/* The first step of a best route from a tile whose cost is known; EX_NO_WAY at the goal. */
int ex_flow_get_way(const ExFlow *flow, ExPoint from);
