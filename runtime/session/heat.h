/* Where people have walked and died in a run, up to any moment of it. It only reads the world.
 *
 * It keeps samples in the order of their ticks, so a map of an earlier moment leaves out the later ones, and
 * a branch drops them. A tick looks at only a few of a crowd. When there are too many samples, half of them
 * go, and the rest count double. A small run is therefore exact, and a large one is a fair estimate. Visits
 * to other stages are left out. */
#pragma once

#include "sim/world.h"

typedef enum {
    EX_HEAT_TRAFFIC, /* in ticks that someone has spent on the move there, or held up */
    EX_HEAT_DEATHS,
    EX_N_HEATS,
} ExHeatKind;

enum {
    /* For each kind, these take 6 MiB, and a map takes up to 4 MiB. */
    EX_HEAT_MOST_SAMPLES = 512 * 1024,
    EX_HEAT_MOST_CELLS_ACROSS = 1024
};

typedef struct {
    int side;     /* of a cell, in tiles; a power of two */
    ExRect cells; /* from the map's origin */
    float *sums;  /* row by row */
    float peak;
    double total;
} ExHeatMap;

typedef struct ExHeat ExHeat;

ExHeat *ex_heat_new(guint most_samples);
void ex_heat_free(ExHeat *heat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExHeat, ex_heat_free)

/* Call this once after each tick of the run. */
void ex_heat_observe(ExHeat *heat, const ExWorld *world);

/* Call this when the run branches at @tick. */
void ex_heat_forget_after(ExHeat *heat, uint32_t tick);

/* Up to the world's tick; NULL while that is on a visit, or has no map. It lasts until the next call for this
 * kind. */
const ExHeatMap *ex_heat_get_map(ExHeat *heat, ExHeatKind kind, const ExWorld *world);

/* 0 outside the map. */
static inline float ex_heat_map_get(const ExHeatMap *map, ExPoint cell)
{
    return ex_rect_contains(map->cells, cell) ? map->sums[cell.y * map->cells.width + cell.x] : 0;
}
