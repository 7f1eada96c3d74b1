#include "nav/flow.h"

#include "base/grid.h"

/* Dijkstra's search with a ring of buckets. No step costs less than a bucket's width, so the tiles
 * of one bucket cannot improve each other and may be taken in any order. The ring is longer than
 * the dearest step. */
enum {
    BUCKET_WIDTH = 64,
    N_BUCKETS = 32
};

struct ExFlow {
    const ExTerrain *terrain;
    ExMobility mobility;
    ExGrid *costs;              /* 1 + the best cost so far, or 0 */
    GArray *buckets[N_BUCKETS]; /* ExPoint */
    uint32_t frontier;          /* the number of the next bucket; every cost before it is final */
    guint waiting;
};

static void offer(ExFlow *flow, ExPoint at, uint32_t cost)
{
    ex_grid_set(flow->costs, at, cost + 1);
    g_array_append_val(flow->buckets[cost / BUCKET_WIDTH % N_BUCKETS], at);
    flow->waiting++;
}

ExFlow *ex_flow_new(const ExTerrain *terrain, ExMobility mobility, ExPoint goal)
{
    ExFlow *flow = g_new0(ExFlow, 1);

    flow->terrain = terrain;
    flow->mobility = mobility;
    flow->costs = ex_grid_new(ex_map_get_area(terrain->map));
    for (int i = 0; i < N_BUCKETS; i++)
        flow->buckets[i] = g_array_new(FALSE, FALSE, sizeof(ExPoint));
    offer(flow, goal, 0);
    return flow;
}

void ex_flow_free(ExFlow *flow)
{
    for (int i = 0; i < N_BUCKETS; i++)
        g_array_unref(flow->buckets[i]);
    ex_grid_free(flow->costs);
    g_free(flow);
}

/* An unwritten 0 wraps round to EX_UNREACHABLE. */
static uint32_t best_so_far(const ExFlow *flow, ExPoint at)
{
    return ex_grid_get(flow->costs, at) - 1;
}

static void spread_from(ExFlow *flow, ExPoint at, uint32_t cost)
{
    const guint open = ex_open_ways(flow->terrain, flow->mobility, at);

    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint next = ex_point_step(at, way);

        if (!(open >> way & 1) || best_so_far(flow, next) <= cost)
            continue;

        const uint64_t through =
            (uint64_t)cost + ex_step_cost(flow->terrain, flow->mobility, next, ex_way_opposite(way));
        if (through < best_so_far(flow, next))
            offer(flow, next, (uint32_t)through);
    }
}

/* Makes one more bucket final. A tile may be listed in it twice, or may have moved to an earlier one. */
static void advance(ExFlow *flow)
{
    GArray *bucket = flow->buckets[flow->frontier % N_BUCKETS];

    for (guint i = 0; i < bucket->len; i++) {
        const ExPoint at = g_array_index(bucket, ExPoint, i);

        if (best_so_far(flow, at) / BUCKET_WIDTH == flow->frontier)
            spread_from(flow, at, best_so_far(flow, at));
    }
    flow->waiting -= bucket->len;
    g_array_set_size(bucket, 0);
    flow->frontier++;
}

uint32_t ex_flow_get_cost(ExFlow *flow, ExPoint from)
{
    while (best_so_far(flow, from) / BUCKET_WIDTH >= flow->frontier && flow->waiting > 0)
        advance(flow);
    return best_so_far(flow, from);
}

size_t ex_flow_get_bytes(const ExFlow *flow)
{
    return flow->costs->bytes;
}
