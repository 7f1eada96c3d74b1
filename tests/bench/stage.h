/* What the drawing benchmarks look at: a generated coast in a window of 1280 × 720.
 *
 * The same coast lies in the middle of a map of any size, so that size is the only difference. */
#pragma once

#include "document/document.h"
#include "render/headless.h"

#define BENCH_CHAPTER "bench"

enum {
    BENCH_WIDTH = 1280,
    BENCH_HEIGHT = 720,
    BENCH_SMALL_MAP = 256,
    BENCH_LARGE_MAP = 4096,
};

typedef struct {
    ExDocument *document;
    const ExMap *map;
    ExCamera camera;
    ExRenderer *renderer;
} BenchStage;

ExHeadless *bench_open_window(GError **error);

/* Needs an open window. */
BenchStage *bench_stage_new(const char *scratch, int size, GError **error);
void bench_stage_free(BenchStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BenchStage, bench_stage_free)

typedef struct {
    int water_percent;
    int n_features;
} BenchScenery;

/* What is in view, which must be within the map. */
BenchScenery bench_survey(const ExMap *map, const ExCamera *camera);
