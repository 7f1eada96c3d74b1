#include "bench/stage.h"

#include "document/edits.h"
#include "terrain/generator.h"

enum {
    LEAST_WATER_PERCENT = 20,
    SEARCH_STEP = 4,
    SEARCH_MARGIN = 32
};

ExHeadless *bench_open_window(GError **error)
{
    ExHeadless *window = ex_headless_new(EX_GL_ANY, error);

    if (window)
        ex_headless_resize(window, BENCH_WIDTH, BENCH_HEIGHT);
    return window;
}

BenchScenery bench_survey(const ExMap *map, const ExCamera *camera)
{
    const ExRect view = ex_camera_get_tiles(camera);
    int n_wet = 0;
    int n_features = 0;

    EX_FOREACH_TILE (at, view) {
        n_wet += map->rows.tiles[ex_map_index(map, at)].elevation < 0;
        n_features += map->rows.features[ex_map_index(map, at)] != EX_NO_FEATURE;
    }
    return (BenchScenery){100 * n_wet / (view.width * view.height), n_features};
}

static ExCamera look_at(ExPoint tile)
{
    return (ExCamera){ex_tile_get_corner(tile), 1, BENCH_WIDTH, BENCH_HEIGHT, 1};
}

/* Of the views that have some sea, the one with the most features. */
static ExPoint find_shore(const ExMap *map)
{
    ExPoint best = {map->width / 2, map->height / 2};
    int most = 0;

    for (int y = SEARCH_MARGIN; y <= map->height - SEARCH_MARGIN; y += SEARCH_STEP) {
        for (int x = SEARCH_MARGIN; x <= map->width - SEARCH_MARGIN; x += SEARCH_STEP) {
            const ExCamera camera = look_at((ExPoint){x, y});
            const BenchScenery scenery = bench_survey(map, &camera);

            if (scenery.water_percent >= LEAST_WATER_PERCENT && scenery.n_features > most) {
                most = scenery.n_features;
                best = (ExPoint){x, y};
            }
        }
    }
    return best;
}

static void paste(ExMap *map, const ExMap *coast, int offset)
{
    const ExRect area = ex_map_get_area(coast);

    EX_FOREACH_TILE (at, area) {
        const size_t to = ex_map_index(map, (ExPoint){at.x + offset, at.y + offset});

        map->rows.tiles[to] = coast->rows.tiles[ex_map_index(coast, at)];
        map->rows.features[to] = coast->rows.features[ex_map_index(coast, at)];
    }
}

BenchStage *bench_stage_new(const char *scratch, int size, GError **error)
{
    g_autoptr(BenchStage) stage = g_new0(BenchStage, 1);
    g_autoptr(ExLandscape) landscape = ex_landscape_new();
    ExCampaign *campaign = ex_campaign_new(scratch, "Bench", error);

    if (!campaign)
        return NULL;
    stage->document = ex_document_new(campaign);

    g_autoptr(ExMap) coast = ex_generate_map(campaign, landscape, BENCH_SMALL_MAP, BENCH_SMALL_MAP, error);
    ExMap *map = coast ? ex_generate_map(campaign, landscape, size, size, error) : NULL;
    if (!map)
        return NULL;

    const int offset = (size - BENCH_SMALL_MAP) / 2;
    const ExPoint shore = find_shore(coast);
    paste(map, coast, offset);
    stage->map = map;
    stage->camera = look_at((ExPoint){shore.x + offset, shore.y + offset});
    if (ex_document_put_file(stage->document, &ex_map_record, BENCH_CHAPTER, map, error) &&
        ex_edit_add_mission(stage->document, BENCH_CHAPTER, NULL, BENCH_CHAPTER, error))
        stage->renderer = ex_renderer_new(error);
    return stage->renderer ? g_steal_pointer(&stage) : NULL;
}

void bench_stage_free(BenchStage *stage)
{
    g_clear_pointer(&stage->renderer, ex_renderer_free);
    g_clear_object(&stage->document);
    g_free(stage);
}
