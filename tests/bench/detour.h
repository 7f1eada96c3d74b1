/* DetourCrowd, which is C++, for callers in C. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BenchDetour BenchDetour;

/* Agents on a lattice @spacing apart in the west of an empty square, who keep apart but do not avoid each
 * other, and head for the middle of its east side. Each heeds those within @sight times its radius.
 * Returns NULL if the library refuses. */
BenchDetour *bench_detour_new(int size, int count, float spacing, float speed, int sight);
void bench_detour_free(BenchDetour *detour);

void bench_detour_tick(BenchDetour *detour, float seconds);

/* The mean over all agents. */
double bench_detour_get_speed(const BenchDetour *detour);

#ifdef __cplusplus
}
#endif
