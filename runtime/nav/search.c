#include "nav/search.h"

#include "base/hash.h"
#include "nav/flow.h"
#include "nav/route.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The queue is a circle of buckets. Within one the newest comes first, which hurries across open
     * ground, where many routes are as good. */
    N_BUCKETS = 1024,
    BUCKET_COST = 16,
    /* A* trusts its estimate a little too much, in 256ths, and so looks at far fewer gates. */
    GREED = 262,
    /* Up to this cost, going by gates can be a noticeable share of a route, so an exact search checks it. */
    SHORT_ROUTE = 40 * EX_STRAIGHT_COST,
    CLOSE_ENOUGH_PERCENT = 104,
    DISTRICT_BITS = 6,
    EFFORT_A_GATE = 4,
    NONE = 0,
};

#define START UINT32_MAX

/* What one search knows about a gate. */
typedef struct {
    uint32_t stamp; /* the search's while the gate waits, and one more once it has been passed */
    uint32_t cost;
    uint32_t parent;      /* the gate before, or START */
    uint32_t sector : 24; /* that it is reached through... */
    uint32_t gate : 8;    /* ...and its number there */
} Visit;

typedef struct {
    uint32_t id;
    uint32_t next;
} Entry;

struct ExSearch {
    ExSectors *sectors;
    ExTrail *trail;
    Visit *visits; /* by id, and then one for the destination */
    uint32_t stamp;
    ExQuery *query;
    uint32_t greed;

    uint32_t buckets[N_BUCKETS];
    uint32_t current; /* the number of the bucket in hand */
    guint waiting;
    Entry *entries;
    guint n_entries, room;
};

ExSearch *ex_search_new(ExSectors *sectors)
{
    ExSearch *search = g_new0(ExSearch, 1);

    search->sectors = sectors;
    search->trail = ex_trail_new(sectors->passage);
    search->visits = g_new0(Visit, ex_sectors_count_ids(sectors) + 1);
    return search;
}

void ex_search_free(ExSearch *search)
{
    ex_trail_free(search->trail);
    g_free(search->entries);
    g_free(search->visits);
    g_free(search);
}

static inline uint32_t bucket_of(const ExSearch *search, ExPoint at, uint32_t cost)
{
    return (cost + ex_estimate_cost(at, search->query->to) * search->greed / 256 / EX_SECTOR_UNIT) /
           BUCKET_COST;
}

static void begin(ExSearch *search, ExQuery *query)
{
    if (search->stamp >= UINT32_MAX - 2) {
        memset(search->visits, 0, (ex_sectors_count_ids(search->sectors) + 1) * sizeof(Visit));
        search->stamp = 0;
    }
    search->stamp += 2;
    search->query = query;
    search->greed = GREED + (uint32_t)query->straying * 256 / 100 / 4;
    search->waiting = 0;
    search->n_entries = NONE + 1;
    search->current = bucket_of(search, query->from, 0);
    memset(search->buckets, 0, sizeof search->buckets);
}

static inline void offer(ExSearch *search, ExGate gate, Visit visit)
{
    Visit *known = &search->visits[gate.id];

    if (known->stamp > search->stamp || (known->stamp == search->stamp && known->cost <= visit.cost))
        return;
    *known = visit;

    const uint32_t number = bucket_of(search, (ExPoint){gate.x, gate.y}, visit.cost);
    uint32_t *bucket =
        &search->buckets[CLAMP(number, search->current, search->current + N_BUCKETS - 1) % N_BUCKETS];
    if (G_UNLIKELY(search->n_entries >= search->room)) {
        search->room = 2 * search->n_entries;
        search->entries = g_renew(Entry, search->entries, search->room);
    }
    search->entries[search->n_entries] = (Entry){gate.id, *bucket};
    *bucket = search->n_entries++;
    search->waiting++;
}

static inline uint32_t take_next(ExSearch *search)
{
    while (search->buckets[search->current % N_BUCKETS] == NONE)
        search->current++;

    uint32_t *bucket = &search->buckets[search->current % N_BUCKETS];
    const Entry entry = search->entries[*bucket];
    *bucket = entry.next;
    search->waiting--;
    return entry.id;
}

typedef struct {
    uint8_t ways[EX_SECTOR_SIZE * EX_SECTOR_SIZE];
    guint count;
} Steps;

static ExPoint tile_of(const ExSector *sector, guint gate)
{
    return (ExPoint){sector->gates[gate].x, sector->gates[gate].y};
}

/* Lists the steps from a tile to a gate, and returns whether they get there. */
static bool trace(const ExSector *sector, guint gate, ExPoint from, Steps *steps)
{
    steps->count = 0;
    for (int way; (way = ex_sector_get_way(sector, gate, from)) != EX_NO_WAY; from = ex_point_step(from, way))
        steps->ways[steps->count++] = (uint8_t)way;
    return ex_point_equal(from, tile_of(sector, gate));
}

/* The same from the gate to the tile. */
static bool trace_back(const ExSector *sector, guint gate, ExPoint to, Steps *steps)
{
    Steps outwards;
    const bool arrives = trace(sector, gate, to, &outwards);

    for (steps->count = 0; steps->count < outwards.count; steps->count++)
        steps->ways[steps->count] =
            (uint8_t)ex_way_opposite(outwards.ways[outwards.count - 1 - steps->count]);
    return arrives;
}

static uint32_t weigh(const ExPassage *passage, ExPoint from, const Steps *steps)
{
    const ExNavCell *cell = ex_passage_at(passage, from);
    uint32_t cost = 0;

    for (guint i = 0; i < steps->count; cell += passage->offsets[steps->ways[i++]])
        cost += ex_passage_get_cost(passage, cell, steps->ways[i]);
    return cost / EX_SECTOR_UNIT;
}

/* How dear the steps across a sector seem, in 256ths. */
static inline uint32_t misjudge(const ExQuery *query, const ExSector *sector)
{
    if (query->straying == 0)
        return 256;

    const uint32_t draw =
        ex_hash_tile(query->luck, sector->area.x >> DISTRICT_BITS, sector->area.y >> DISTRICT_BITS);
    return 256 + (draw % 256) * (uint32_t)query->straying / 100;
}

/* Offers the other gates of a sector that has just been entered, and the destination if it is there. */
static inline void cross(ExSearch *search, ExDoorway doorway, uint32_t id)
{
    const ExSector *sector = ex_sectors_get(search->sectors, doorway.sector);
    const int16_t *costs = &sector->costs[doorway.gate * sector->n_gates];
    const uint32_t so_far = search->visits[id].cost;
    const uint32_t scale = misjudge(search->query, sector);
    const ExPoint to = search->query->to;
    Steps steps;

    for (guint gate = 0; gate < sector->n_gates; gate++) {
        if (costs[gate] < EX_SECTOR_FAR)
            offer(search, sector->gates[gate],
                  (Visit){search->stamp, so_far + costs[gate] * scale / 256, id, doorway.sector, gate});
    }
    if (ex_rect_contains(sector->area, to) && trace_back(sector, doorway.gate, to, &steps)) {
        const uint32_t rest = weigh(search->sectors->passage, tile_of(sector, doorway.gate), &steps);

        offer(search, (ExGate){ex_sectors_count_ids(search->sectors), (int16_t)to.x, (int16_t)to.y},
              (Visit){search->stamp, so_far + rest * scale / 256, id, doorway.sector, doorway.gate});
    }
}

static bool reach_destination(ExSearch *search)
{
    ExSectors *sectors = search->sectors;
    const ExPoint from = search->query->from;
    const guint first = ex_sectors_locate(sectors, from);
    const ExSector *sector = ex_sectors_get(sectors, first);
    Steps steps;

    for (guint gate = 0; gate < sector->n_gates; gate++) {
        if (trace(sector, gate, from, &steps))
            offer(search, sector->gates[gate],
                  (Visit){search->stamp, weigh(sectors->passage, from, &steps), START, first, gate});
    }
    while (search->waiting > 0) {
        const uint32_t id = take_next(search);
        Visit *visit = &search->visits[id];

        if (id == ex_sectors_count_ids(sectors))
            return true;
        if (visit->stamp != search->stamp)
            continue;
        visit->stamp++;
        search->query->effort += EFFORT_A_GATE;
        /* The sector behind it has nothing more to offer. */
        cross(search, ex_sectors_pass(sectors, id, visit->sector), id);
    }
    return false;
}

static GArray *retrace(ExSearch *search, uint64_t *cost)
{
    const Visit *last = &search->visits[ex_sectors_count_ids(search->sectors)];
    ExPoint at = search->query->from;
    guint count = 0;
    Steps steps;

    /* The queue is done with, and has had an entry for each gate on the way. */
    for (uint32_t id = last->parent; id != START; id = search->visits[id].parent)
        search->entries[count++].id = id;

    ex_trail_start(search->trail, at);
    while (count > 0) {
        const Visit *visit = &search->visits[search->entries[--count].id];
        const ExSector *sector = ex_sectors_get(search->sectors, visit->sector);

        trace(sector, visit->gate, at, &steps);
        ex_trail_extend(search->trail, steps.ways, steps.count);
        at = tile_of(sector, visit->gate);
    }
    trace_back(ex_sectors_get(search->sectors, last->sector), last->gate, search->query->to, &steps);
    ex_trail_extend(search->trail, steps.ways, steps.count);
    return ex_trail_finish(search->trail, cost);
}

static GArray *search_exactly(const ExPassage *passage, ExQuery *query)
{
    g_autoptr(ExFlow) flow = ex_flow_new(passage, query->to);
    const bool found = ex_flow_find_cost(flow, query->from) != EX_UNREACHABLE;
    GArray *route = found ? g_array_new(FALSE, FALSE, sizeof(ExPoint)) : NULL;

    query->effort += flow->n_tiles;
    for (ExPoint at = query->from; route; at = ex_point_step(at, ex_flow_get_way(flow, at))) {
        g_array_append_val(route, at);
        if (ex_point_equal(at, query->to))
            break;
    }
    return route;
}

/* Whether the two ends are joined within one sector, where a route need pass no gate. */
static bool is_local(ExSearch *search, const ExQuery *query)
{
    const ExSector *sector = ex_sectors_get(search->sectors, ex_sectors_locate(search->sectors, query->from));
    Steps steps;

    if (!ex_rect_contains(sector->area, query->to))
        return false;
    for (guint gate = 0; gate < sector->n_gates; gate++) {
        if (trace(sector, gate, query->from, &steps))
            return trace(sector, gate, query->to, &steps);
    }
    return true;
}

GArray *ex_search_run(ExSearch *search, ExQuery *query)
{
    g_autoptr(GArray) route = NULL;
    uint64_t cost = 0;

    begin(search, query);
    if (!is_local(search, query) && reach_destination(search))
        route = retrace(search, &cost);

    /* Gates also miss a route that is too dear for a sector to count. */
    if (!route || (cost < SHORT_ROUTE &&
                   cost * 100 > (uint64_t)ex_estimate_cost(query->from, query->to) * CLOSE_ENOUGH_PERCENT))
        return search_exactly(search->sectors->passage, query);
    query->effort += route->len;
    return g_steal_pointer(&route);
}
