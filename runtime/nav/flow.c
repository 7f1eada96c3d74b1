/* Dijkstra's search, with a circle of buckets for a queue: one for each ring that a step can reach. */
#include "nav/flow.h"

#include "base/limits.h"

#include <string.h>

enum {
    N_BUCKETS = 64,
    FIRST_REACH = 23,
    /* Past this, the window becomes the whole map, and only the pages that are written take memory. */
    GREATEST_REACH = 200,
    /* So many tiles ahead, memory is asked for. */
    FORESIGHT = 8,
};

G_STATIC_ASSERT((int)EX_RING_COST <= EX_LEAST_COST && EX_GREATEST_COST / EX_RING_COST + 2 <= N_BUCKETS);

typedef struct {
    int16_t x, y;
} Spot;

typedef struct {
    Spot *spots;
    guint length, room;
} Bucket;

struct ExFlowFront {
    Bucket buckets[N_BUCKETS];
    guint waiting;
    int reach; /* of the window from the goal */
};

static inline void enqueue(ExFlowFront *front, ExPoint at, uint32_t cost)
{
    Bucket *bucket = &front->buckets[cost / EX_RING_COST % N_BUCKETS];

    if (G_UNLIKELY(bucket->length == bucket->room)) {
        bucket->room = MAX(2 * bucket->room, 32);
        bucket->spots = g_renew(Spot, bucket->spots, bucket->room);
    }
    bucket->spots[bucket->length++] = (Spot){(int16_t)at.x, (int16_t)at.y};
    front->waiting++;
}

static void open_window(ExFlow *flow, int reach)
{
    const ExRect old = flow->window;
    g_autofree uint32_t *old_costs = flow->costs;
    const ExRect extent = ex_rect_grow(flow->passage->area, EX_MAP_MARGIN);

    flow->front->reach = reach > GREATEST_REACH ? EX_MAP_MAX_SIZE : reach;
    flow->window = ex_rect_intersect(ex_rect_grow(ex_rect_of_point(flow->goal), flow->front->reach), extent);
    flow->costs = ex_bulk_new((size_t)flow->window.width * flow->window.height, sizeof(uint32_t));
    for (int row = 0; row < old.height; row++)
        memcpy(ex_flow_locate(flow, (ExPoint){old.x, old.y + row}), old_costs + row * old.width,
               old.width * sizeof *old_costs);
}

ExFlow *ex_flow_new(const ExPassage *passage, ExPoint goal)
{
    ExFlow *flow = g_new0(ExFlow, 1);

    flow->passage = flow->underfoot = passage;
    flow->goal = goal;
    flow->ranks = g_array_new(FALSE, FALSE, sizeof(guint));
    flow->front = g_new0(ExFlowFront, 1);
    open_window(flow, FIRST_REACH);
    *ex_flow_locate(flow, goal) = ~UINT32_C(0);
    enqueue(flow->front, goal, 0);
    return flow;
}

void ex_flow_free(ExFlow *flow)
{
    for (int i = 0; i < N_BUCKETS; i++)
        g_free(flow->front->buckets[i].spots);
    g_free(flow->front);
    g_array_unref(flow->ranks);
    g_free(flow->costs);
    g_free(flow);
}

static inline void offer_neighbours(ExFlow *flow, ExPoint at, uint32_t cost)
{
    const ExPassage *passage = flow->passage;
    const ExNavCell *cell = ex_passage_at(passage, at);
    const int width = flow->window.width;
    uint32_t *slot = ex_flow_locate(flow, at);
    guint dearer = 0;

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);

        dearer |= (guint)(~slot[step.y * width + step.x] > cost + EX_LEAST_COST) << way;
    }
    EX_FOREACH_WAY (way, dearer & cell->ways) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);
        uint32_t *next = &slot[step.y * width + step.x];
        const uint32_t through =
            cost + ex_passage_get_cost(passage, cell + passage->offsets[way], ex_way_opposite(way));

        if (through / EX_RING_COST < ~*next / EX_RING_COST)
            enqueue(flow->front, ex_point_step(at, way), through);
        *next = MAX(*next, ~through);
    }
}

static EX_ALWAYS_INLINE void prefetch(const ExFlow *flow, Spot spot)
{
    for (int down = -1; down <= 1; down++) {
        EX_PREFETCH(ex_passage_at(flow->passage, (ExPoint){spot.x, spot.y + down}));
        ex_flow_prefetch(flow, (ExPoint){spot.x, spot.y + down});
    }
}

/* An empty bucket hands its memory to the first that has none, so that only a few hold any. */
static void recycle(ExFlow *flow, Bucket *bucket)
{
    bucket->length = 0;
    for (guint ahead = 1; ahead < N_BUCKETS; ahead++) {
        Bucket *later = &flow->front->buckets[(flow->rings + ahead) % N_BUCKETS];

        if (later->room == 0) {
            *later = *bucket;
            *bucket = (Bucket){0};
            return;
        }
    }
}

bool ex_flow_spread(ExFlow *flow)
{
    ExFlowFront *front = flow->front;
    Bucket *bucket = &front->buckets[flow->rings % N_BUCKETS];

    /* A route too dear to count is no route. */
    if (front->waiting == 0 || flow->rings >= EX_UNREACHABLE / EX_RING_COST - N_BUCKETS)
        return false;

    if (flow->n_tiles < EX_MAX_CHARACTERS)
        g_array_append_val(flow->ranks, flow->n_tiles);
    for (guint i = 0; i < bucket->length; i++) {
        const ExPoint at = {bucket->spots[i].x, bucket->spots[i].y};
        const uint32_t cost = ex_flow_peek(flow, at);

        if (front->reach > GREATEST_REACH && i + FORESIGHT < bucket->length)
            prefetch(flow, bucket->spots[i + FORESIGHT]);
        /* It may have moved to an earlier ring since it was listed. */
        if (cost / EX_RING_COST != flow->rings)
            continue;
        if (G_UNLIKELY(MAX(ABS(at.x - flow->goal.x), ABS(at.y - flow->goal.y)) >= front->reach))
            open_window(flow, 2 * front->reach);
        offer_neighbours(flow, at, cost);
        flow->n_tiles++;
    }
    front->waiting -= bucket->length;
    recycle(flow, bucket);
    flow->rings++;
    return true;
}

uint32_t ex_flow_find_cost(ExFlow *flow, ExPoint from)
{
    while (ex_flow_get_cost(flow, from) == EX_UNREACHABLE && ex_flow_spread(flow))
        continue;
    return ex_flow_get_cost(flow, from);
}

int ex_flow_get_way(const ExFlow *flow, ExPoint from)
{
    const ExNavCell *cell = ex_passage_at(flow->passage, from);

    EX_FOREACH_WAY (way, cell->ways) {
        const uint64_t beyond = ex_flow_peek(flow, ex_point_step(from, way));

        if (beyond + ex_passage_get_cost(flow->passage, cell, way) == ex_flow_peek(flow, from))
            return way;
    }
    return EX_NO_WAY;
}
