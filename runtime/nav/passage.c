#include "nav/passage.h"

#include <string.h>

enum {
    GREATEST_UPHILL_DELAY = 400
};

static void weigh_rules(ExPassage *passage, const ExRules *rules)
{
    for (int climb = -UINT8_MAX; climb <= UINT8_MAX; climb++)
        passage->slopes[UINT8_MAX + climb] =
            (uint16_t)(climb > 0 ? EX_STRAIGHT_COST + MIN(climb * rules->uphill_delay, GREATEST_UPHILL_DELAY)
                                 : MAX(EX_STRAIGHT_COST + climb * rules->downhill_gain, EX_LEAST_COST));

    for (int going = 0; going < EX_N_GOINGS; going++) {
        const int water = going & EX_GOING_DEEP      ? rules->swimming_delay
                          : going & EX_GOING_SHALLOW ? rules->wading_delay
                                                     : 0;

        passage->delays[going] = (uint16_t)(water + (going & EX_GOING_LEDGE ? rules->ledge_delay : 0));
        passage->tolls[going] =
            (uint16_t)(passage->delays[going] + (going & EX_GOING_SHUNNED ? rules->preference : 0));
    }
}

static bool has_preferred_region(const ExTerrain *terrain)
{
    return memchr(terrain->access, EX_ACCESS_PREFERRED, sizeof terrain->access) != NULL;
}

/* All of a cell that does not depend on its neighbours. */
static ExNavCell survey(const ExTerrain *terrain, ExMobility mobility, bool choosy, ExPoint at)
{
    const ExTile tile = ex_terrain_get_tile(terrain, at);
    guint going = ex_can_stand(terrain, mobility, at) ? EX_GOING_FIRM : 0;

    if (tile.elevation < 0 && mobility.element < EX_FLOATS)
        going |= tile.elevation > EX_WATER_ELEVATION ? EX_GOING_SHALLOW : EX_GOING_DEEP;
    if (choosy && terrain->access[tile.region] != EX_ACCESS_PREFERRED)
        going |= EX_GOING_SHUNNED;
    return (ExNavCell){0, (int8_t)ex_footing(terrain, mobility, at), (uint8_t)going, tile.region};
}

static inline bool are_joined(const ExPassage *passage, const ExTerrain *terrain, const ExNavCell *a,
                              const ExNavCell *b)
{
    return (a->going & b->going & EX_GOING_FIRM) && ABS(a->footing - b->footing) <= passage->mobility.step &&
           !ex_is_fenced(terrain, a->region, b->region);
}

/* Also finds the ledges: tiles part of the way up a rock face, with a cliff above and another below. */
static inline void open_straight_ways(const ExPassage *passage, const ExTerrain *terrain, ExNavCell *cell)
{
    int lowest = (int)cell->footing;
    int highest = lowest;
    guint ways = 0;

#pragma GCC unroll 4
    for (int way = 0; way < EX_WAYS; way += 2) {
        const ExNavCell *beside = cell + passage->offsets[way];

        ways |= (guint)are_joined(passage, terrain, cell, beside) << way;
        lowest = MIN(lowest, beside->footing);
        highest = MAX(highest, beside->footing);
    }
    cell->ways = (uint8_t)ways;
    if (MIN(highest - cell->footing, cell->footing - lowest) > passage->mobility.step)
        cell->going |= EX_GOING_LEDGE;
}

/* A diagonal needs all four straight steps round it. */
static inline void open_diagonals(const ExPassage *passage, ExNavCell *cell)
{
    guint ways = cell->ways;

#pragma GCC unroll 4
    for (int way = 1; way < EX_WAYS; way += 2) {
        const ExNavCell *across = cell + passage->offsets[way];
        const guint out = 1U << (way - 1) | 1U << (way + 1) % EX_WAYS;
        const guint back = 1U << ex_way_opposite(way - 1) | 1U << ex_way_opposite(way + 1);

        ways |= (guint)((ways & out) == out && (across->ways & back) == back &&
                        ABS(across->footing - cell->footing) <= passage->mobility.step)
                << way;
    }
    cell->ways = (uint8_t)ways;
}

/* The cells round @area must be right already. */
static void build(ExPassage *passage, const ExTerrain *terrain, ExRect area)
{
    const bool choosy = has_preferred_region(terrain);
    const ExRect played = ex_rect_intersect(area, passage->area);

    EX_FOREACH_TILE (at, area)
        *ex_passage_at(passage, at) = survey(terrain, passage->mobility, choosy, at);
    EX_FOREACH_TILE (at, played)
        open_straight_ways(passage, terrain, ex_passage_at(passage, at));
    EX_FOREACH_TILE (at, played)
        open_diagonals(passage, ex_passage_at(passage, at));
}

ExPassage *ex_passage_new(const ExTerrain *terrain, ExMobility mobility)
{
    ExPassage *passage = g_new(ExPassage, 1);

    passage->mobility = mobility;
    passage->area = ex_map_get_area(terrain->map);
    passage->cells = ex_bulk_new(ex_map_count_tiles(terrain->map), sizeof(ExNavCell));
    passage->stride = ex_map_get_extent(terrain->map).width;
    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);

        passage->offsets[way] = step.y * passage->stride + step.x;
    }
    weigh_rules(passage, &terrain->campaign->manifest->rules);
    build(passage, terrain, ex_map_get_extent(terrain->map));
    return passage;
}

void ex_passage_free(ExPassage *passage)
{
    g_free(passage->cells);
    g_free(passage);
}

ExRect ex_passage_update(ExPassage *passage, const ExTerrain *terrain, ExRect area)
{
    const ExRect reach = ex_rect_intersect(ex_rect_grow(area, 1), ex_map_get_extent(terrain->map));
    const size_t row_size = reach.width * sizeof(ExNavCell);
    g_autofree ExNavCell *before = g_malloc_n(reach.height, row_size);
    ExRect changed = {0};

    for (int row = 0; row < reach.height; row++)
        memcpy(before + row * reach.width, ex_passage_at(passage, (ExPoint){reach.x, reach.y + row}),
               row_size);
    build(passage, terrain, reach);
    for (int row = 0; row < reach.height; row++) {
        const ExPoint start = {reach.x, reach.y + row};

        if (memcmp(before + row * reach.width, ex_passage_at(passage, start), row_size) != 0)
            changed = ex_rect_union(changed, (ExRect){start.x, start.y, reach.width, 1});
    }
    return changed;
}
