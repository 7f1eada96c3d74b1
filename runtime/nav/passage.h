/* The terrain as one class of mover finds it: the steps that are open from each tile, and what they
 * cost. Every search reads this, and never the tiles. */
#pragma once

#include "base/bulk.h"
#include "nav/mobility.h"

/* The cost of a straight and of a diagonal step on level ground. No step costs less than the third. */
enum {
    EX_STRAIGHT_COST = 100,
    EX_DIAGONAL_COST = 141,
    EX_LEAST_COST = 75,
    EX_GREATEST_COST = 2400,
};

#define EX_UNREACHABLE UINT32_MAX

typedef enum {
    EX_GOING_FIRM = 1 << 0, /* it can be stood on */
    EX_GOING_SHALLOW = 1 << 1,
    EX_GOING_DEEP = 1 << 2,
    EX_GOING_LEDGE = 1 << 3,
    EX_GOING_SHUNNED = 1 << 4, /* the map has preferred regions, and this is not in one */
    EX_N_GOINGS = 1 << 5,
} ExGoing;

typedef struct {
    uint8_t ways; /* a bit for each open step. No diagonal cuts a blocked corner, and none crosses a fence */
    int8_t footing;
    uint8_t going; /* ExGoing */
    uint8_t region;
} ExNavCell;

typedef struct {
    ExMobility mobility;
    ExRect area;
    ExNavCell *cells;     /* by ex_map_index(); nothing leads into the margin or out of it */
    int offsets[EX_WAYS]; /* from a cell to its neighbours */
    int stride;

    /* Private. These are percentages of a level step. */
    uint16_t slopes[2 * UINT8_MAX + 1];
    uint16_t delays[EX_N_GOINGS];
    uint16_t tolls[EX_N_GOINGS];
} ExPassage;

ExPassage *ex_passage_new(const ExTerrain *terrain, ExMobility mobility);
void ex_passage_free(ExPassage *passage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPassage, ex_passage_free)

/* Follows a change of the tiles in @area. Returns an area round all the cells that differ. */
ExRect ex_passage_update(ExPassage *passage, const ExTerrain *terrain, ExRect area);

/* @at must be within the map's extent. */
static inline ExNavCell *ex_passage_at(const ExPassage *passage, ExPoint at)
{
    return &passage->cells[(at.y + EX_MAP_MARGIN) * passage->stride + at.x + EX_MAP_MARGIN];
}

static inline bool ex_nav_cell_is_open(const ExNavCell *cell, int way)
{
    return cell->ways >> way & 1;
}

static inline guint ex_passage_weigh(const ExPassage *passage, const uint16_t *extras, const ExNavCell *from,
                                     int way)
{
    const ExNavCell *to = from + passage->offsets[way];
    const guint percent = passage->slopes[UINT8_MAX + to->footing - from->footing] + extras[to->going];

    return ex_way_is_diagonal(way) ? percent * EX_DIAGONAL_COST / EX_STRAIGHT_COST : percent;
}

/* How long a step takes, where a straight one on level ground takes EX_STRAIGHT_COST. */
static inline guint ex_passage_get_time(const ExPassage *passage, const ExNavCell *from, int way)
{
    return ex_passage_weigh(passage, passage->delays, from, way);
}

/* What a step counts for in choosing a route: its time, and more outside preferred regions. */
static inline guint ex_passage_get_cost(const ExPassage *passage, const ExNavCell *from, int way)
{
    return ex_passage_weigh(passage, passage->tolls, from, way);
}

/* The cost between two tiles if the ground were level and open. */
static inline guint ex_estimate_cost(ExPoint from, ExPoint to)
{
    const int across = ABS(to.x - from.x);
    const int down = ABS(to.y - from.y);

    return (guint)(EX_STRAIGHT_COST * MAX(across, down) +
                   (EX_DIAGONAL_COST - EX_STRAIGHT_COST) * MIN(across, down));
}

/* Runs over the ways whose bits are set in @mask, clockwise from north. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EX_FOREACH_WAY(way, mask) \
    for (int way##_left = (int)(mask), way; way##_left && (way = __builtin_ctz(way##_left), true); \
         way##_left &= way##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */
