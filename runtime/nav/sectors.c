#include "nav/sectors.h"

#include <string.h>

enum {
    TILES = EX_SECTOR_SIZE * EX_SECTOR_SIZE,
    /* A stretch of a line has a gate for each so many of its tiles. */
    TILES_A_GATE = 5,
    LANES = EX_GATE_BATCH / 2,
    /* The sector with a border round it, so that no step needs a check. */
    SPAN = EX_SECTOR_SIZE + 2,
};

G_STATIC_ASSERT((int)LANES == EX_WAYS);

/* A number for each gate of half a batch. Loops over lanes compile to single vector instructions. */
typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t))));

typedef struct {
    Lanes halves[2];
} Batch;

typedef struct {
    ExRect area;
    Lanes steps[SPAN * SPAN]; /* a lane for each way; EX_SECTOR_FAR for one that is closed */
    Batch costs[SPAN * SPAN];
    uint16_t tiles[TILES]; /* those with any step, in reading order */
    int n_tiles;
} Workbench;

static const int neighbours[EX_WAYS] = {-SPAN, 1 - SPAN, 1, SPAN + 1, SPAN, SPAN - 1, -1, -SPAN - 1};

static int bench_index(const Workbench *bench, int x, int y)
{
    return (y - bench->area.y + 1) * SPAN + x - bench->area.x + 1;
}

static void add_gates(const ExPassage *passage, ExPoint start, int way, int length, guint line,
                      ExSector *sector)
{
    const ExNavCell *cells = ex_passage_at(passage, start);
    const int stride = passage->offsets[way];
    const ExPoint along = ex_point_step((ExPoint){0}, way);
    uint32_t id = line * EX_GATES_A_SIDE;

    for (int first = 0, last = 0; first < length; first = ++last) {
        if (!(cells[first * stride].going & EX_GOING_FIRM))
            continue;
        while (last + 1 < length && ex_nav_cell_is_open(&cells[last * stride], way))
            last++;

        const int tiles = last - first + 1;
        const int count = (tiles + TILES_A_GATE - 1) / TILES_A_GATE;
        for (int i = 0; i < count; i++) {
            const int offset = first + tiles * (2 * i + 1) / (2 * count);

            sector->gates[sector->n_gates++] =
                (ExGate){id++, (int16_t)(start.x + along.x * offset), (int16_t)(start.y + along.y * offset)};
        }
    }
}

static void find_gates(const ExSectors *sectors, guint index, ExSector *sector)
{
    const ExRect area = sector->area;
    const int column = (int)index % sectors->across;
    const int row = (int)index / sectors->across;
    const struct {
        bool is_shared;
        ExPoint start;
        guint owner;
    } sides[EX_SECTOR_SIDES] = {
        {row > 0, {area.x, area.y}, index},
        {column + 1 < sectors->across, {area.x + EX_SECTOR_STRIDE, area.y}, index + 1},
        {row + 1 < sectors->down, {area.x, area.y + EX_SECTOR_STRIDE}, index + (guint)sectors->across},
        {column > 0, {area.x, area.y}, index},
    };

    for (int side = 0; side < EX_SECTOR_SIDES; side++) {
        const bool upright = side % 2;

        sector->first_gate[side] = (uint8_t)sector->n_gates;
        if (sides[side].is_shared)
            add_gates(sectors->passage, sides[side].start, upright ? EX_SOUTH : EX_EAST,
                      upright ? area.height : area.width, 2 * sides[side].owner + upright, sector);
    }
}

static inline Lanes weigh_tile(const ExPassage *passage, const ExNavCell *cell)
{
    Lanes steps = {0};

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++)
        steps[way] =
            (int16_t)((ex_passage_get_cost(passage, cell, way) + EX_SECTOR_UNIT / 2) / EX_SECTOR_UNIT);
    return steps;
}

/* Whether all the tiles that can be stood on are alike, so that each way has one cost. */
static bool is_level(const ExPassage *passage, ExRect area)
{
    const ExNavCell *model = NULL;

    EX_FOREACH_TILE (at, area) {
        const ExNavCell *cell = ex_passage_at(passage, at);

        if (cell->ways == 0)
            continue;
        model = model ? model : cell;
        if (cell->footing != model->footing || cell->going != EX_GOING_FIRM)
            return false;
    }
    return true;
}

/* A step out of the sector leads to the border, which is always far. */
static void weigh_steps(Workbench *bench, const ExPassage *passage)
{
    enum {
        STRAIGHT = (EX_STRAIGHT_COST + EX_SECTOR_UNIT / 2) / EX_SECTOR_UNIT,
        DIAGONAL = (EX_DIAGONAL_COST + EX_SECTOR_UNIT / 2) / EX_SECTOR_UNIT,
    };
    const Lanes level = {STRAIGHT, DIAGONAL, STRAIGHT, DIAGONAL, STRAIGHT, DIAGONAL, STRAIGHT, DIAGONAL};
    const Lanes bits = {1, 2, 4, 8, 16, 32, 64, 128};
    const bool all_level = is_level(passage, bench->area);

    bench->n_tiles = 0;
    EX_FOREACH_TILE (at, bench->area) {
        const ExNavCell *cell = ex_passage_at(passage, at);
        const int tile = bench_index(bench, at.x, at.y);
        const Lanes closed = (bits & (int16_t)cell->ways) == 0;

        bench->steps[tile] =
            ((all_level ? level : weigh_tile(passage, cell)) & ~closed) | (closed & EX_SECTOR_FAR);
        bench->tiles[bench->n_tiles] = (uint16_t)tile;
        bench->n_tiles += cell->ways != 0;
    }
}

static inline Lanes least(Lanes a, Lanes b)
{
    Lanes result;

    for (int lane = 0; lane < LANES; lane++)
        result[lane] = MIN(a[lane], b[lane]);
    return result;
}

/* Improves each tile from the four neighbours that come before it, reading forwards if @direction is 1
 * and backwards if it is -1. Returns whether anything changed. */
static EX_ALWAYS_INLINE bool sweep(Workbench *bench, int direction)
{
    const int first_way = direction > 0 ? EX_WEST : EX_EAST;
    Lanes changed = {0};

    for (int i = 0; i < bench->n_tiles; i++) {
        const int tile = bench->tiles[direction > 0 ? i : bench->n_tiles - 1 - i];
        Batch best = bench->costs[tile];

#pragma GCC unroll 4
        for (int turn = EX_WAYS / 2 - 1; turn >= 0; turn--) {
            const int way = ex_way_turn(first_way, turn);
            const Batch *next = &bench->costs[tile + neighbours[way]];

            best.halves[0] = least(best.halves[0], next->halves[0] + bench->steps[tile][way]);
            best.halves[1] = least(best.halves[1], next->halves[1] + bench->steps[tile][way]);
        }
        changed |=
            (best.halves[0] ^ bench->costs[tile].halves[0]) | (best.halves[1] ^ bench->costs[tile].halves[1]);
        bench->costs[tile] = best;
    }

    bool any = false;
    for (int lane = 0; lane < LANES; lane++)
        any |= changed[lane] != 0;
    return any;
}

/* Finds the cost from every tile to each gate of a batch at once. */
static void measure_batch(Workbench *bench, const ExGate *gates, guint count)
{
    const Lanes far = (Lanes){0} + EX_SECTOR_FAR;

    for (int tile = 0; tile < SPAN * SPAN; tile++)
        bench->costs[tile] = (Batch){{far, far}};
    for (guint i = 0; i < count; i++)
        bench->costs[bench_index(bench, gates[i].x, gates[i].y)].halves[i / LANES][i % LANES] = 0;

    sweep(bench, 1);
    while (sweep(bench, -1) && sweep(bench, 1))
        continue;
}

/* 1 + the way that each lane's cost comes from, or 0. */
static EX_ALWAYS_INLINE Lanes trace_back(const Workbench *bench, int tile, int half)
{
    const Lanes cost = bench->costs[tile].halves[half];
    Lanes found = {0};

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++) {
        const Lanes through = bench->costs[tile + neighbours[way]].halves[half] + bench->steps[tile][way];

        found = least(found, (through == cost) & (int16_t)(-1 - way));
    }
    return -found & (cost < EX_SECTOR_FAR);
}

static void keep_batch(const Workbench *bench, ExSector *sector, guint first, guint count)
{
    typedef uint8_t Bytes __attribute__((vector_size(LANES)));
    uint8_t *steps = sector->steps + first / EX_GATE_BATCH * TILES * LANES;

    for (guint from = 0; from < sector->n_gates; from++) {
        const Batch *costs = &bench->costs[bench_index(bench, sector->gates[from].x, sector->gates[from].y)];

        memcpy(&sector->costs[from * sector->n_gates + first], costs, count * sizeof(int16_t));
    }
    memset(steps, 0, (size_t)TILES * LANES);
    for (int i = 0; i < bench->n_tiles; i++) {
        const int tile = bench->tiles[i];
        const Lanes second = count > LANES ? trace_back(bench, tile, 1) : (Lanes){0};
        const Bytes pairs = __builtin_convertvector(trace_back(bench, tile, 0) | second << 4, Bytes);

        memcpy(steps + ((tile / SPAN - 1) * EX_SECTOR_SIZE + tile % SPAN - 1) * LANES, &pairs, sizeof pairs);
    }
}

/* One allocation holds a sector and its three tables. */
static ExSector *allocate(const ExSector *outline)
{
    const guint n_gates = outline->n_gates;
    const size_t n_batches = (n_gates + EX_GATE_BATCH - 1) / EX_GATE_BATCH;
    ExSector *sector = g_malloc(sizeof *sector + n_gates * sizeof(ExGate) +
                                n_gates * n_gates * sizeof(int16_t) + n_batches * TILES * LANES);

    *sector = *outline;
    sector->gates = memcpy(sector + 1, outline->gates, n_gates * sizeof(ExGate));
    sector->costs = (int16_t *)(sector->gates + n_gates);
    sector->steps = (uint8_t *)(sector->costs + n_gates * n_gates);
    return sector;
}

const ExSector *ex_sectors_build(ExSectors *sectors, guint index)
{
    const ExRect square = {(int)index % sectors->across * EX_SECTOR_STRIDE,
                           (int)index / sectors->across * EX_SECTOR_STRIDE, EX_SECTOR_SIZE, EX_SECTOR_SIZE};
    ExGate gates[EX_SECTOR_SIDES * EX_GATES_A_SIDE];
    ExSector outline = {.area = ex_rect_intersect(square, sectors->passage->area), .gates = gates};
    Workbench bench;

    find_gates(sectors, index, &outline);
    ExSector *sector = sectors->sectors[index] = allocate(&outline);

    bench.area = sector->area;
    if (sector->n_gates > 0)
        weigh_steps(&bench, sectors->passage);
    for (guint first = 0; first < sector->n_gates; first += EX_GATE_BATCH) {
        const guint count = MIN(sector->n_gates - first, EX_GATE_BATCH);

        measure_batch(&bench, sector->gates + first, count);
        keep_batch(&bench, sector, first, count);
    }
    return sector;
}

static int count_along(int tiles)
{
    return MAX((tiles - 1 + EX_SECTOR_STRIDE - 1) / EX_SECTOR_STRIDE, 1);
}

ExSectors *ex_sectors_new(const ExPassage *passage)
{
    ExSectors *sectors = g_new(ExSectors, 1);

    *sectors = (ExSectors){passage, count_along(passage->area.width), count_along(passage->area.height)};
    sectors->sectors = g_new0(ExSector *, ex_sectors_count(sectors));
    return sectors;
}

void ex_sectors_free(ExSectors *sectors)
{
    for (guint i = 0; i < ex_sectors_count(sectors); i++)
        g_free(sectors->sectors[i]);
    g_free(sectors->sectors);
    g_free(sectors);
}

void ex_sectors_forget(ExSectors *sectors, ExRect area)
{
    const ExPoint first = {(area.x - 1) / EX_SECTOR_STRIDE, (area.y - 1) / EX_SECTOR_STRIDE};
    const ExPoint last = {(area.x + area.width - 1) / EX_SECTOR_STRIDE,
                          (area.y + area.height - 1) / EX_SECTOR_STRIDE};
    const ExRect touched =
        ex_rect_intersect(ex_rect_between(first, last), (ExRect){0, 0, sectors->across, sectors->down});

    EX_FOREACH_TILE (at, touched)
        g_clear_pointer(&sectors->sectors[at.y * sectors->across + at.x], g_free);
}
