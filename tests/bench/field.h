/* Ground for the route and crowd benchmarks, and the plain searches that say what is right on it. */
#pragma once

#include "content/campaign.h"
#include "nav/passage.h"

/* That of the stock Israelite. */
ExMobility bench_get_mobility(const ExCampaign *campaign);

/* Dunes, mountains, lakes, trees and rocks from the generator. Whatever cannot be reached from the
 * largest stretch of land is blocked, so that there is a route between any two open tiles. */
ExMap *bench_make_landscape(const ExCampaign *campaign, int size, GError **error);

/* Fills @area with boulders, or clears it. */
void bench_set_blocked(ExMap *map, ExRect area, bool blocked);

/* A random tile that can be stood on. */
ExPoint bench_pick_open_tile(const ExTerrain *terrain, GRand *random);

/* Dijkstra's algorithm: the least cost from @from to each tile, by ex_map_index(), or BENCH_NO_ROUTE. */
#define BENCH_NO_ROUTE UINT32_MAX
uint32_t *bench_find_costs(const ExTerrain *terrain, ExPoint from);
