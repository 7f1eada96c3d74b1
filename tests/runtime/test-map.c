/* A map's tiles, in memory and in its file. */
#include "base/limits.h"
#include "schema/format.h"
#include "support/support.h"

static void test_rows(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    const ExMap *map = ex_campaign_find(campaign, &ex_map_record, "start", NULL);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(campaign, map);

    g_assert_cmpuint(ex_terrain_get_tile(terrain, (ExPoint){3, 0}).ground, ==, 0);
    g_assert_cmpuint(ex_terrain_get_tile(terrain, (ExPoint){4, 0}).ground, ==, 1);
    g_assert_cmpint((int)ex_terrain_get_tile(terrain, (ExPoint){-1, 1}).elevation, ==, -10);
    g_assert_cmpint((int)ex_terrain_get_tile(terrain, (ExPoint){8, 1}).elevation, ==, 3);
    g_assert_cmpuint(ex_terrain_get_tile(terrain, (ExPoint){-1, 3}).tint, ==, 13);
    g_assert_cmpuint(ex_terrain_get_tile(terrain, (ExPoint){2, 3}).region, ==, 7);
    g_assert_cmpstr(ex_terrain_get_feature(terrain, (ExPoint){6, 2})->id, ==, "palm");
    g_assert_null(ex_terrain_get_feature(terrain, (ExPoint){5, 2}));
    g_assert_true(ex_terrain_is_solid(terrain, (ExPoint){7, 2}));
    g_assert_true(ex_terrain_is_solid(terrain, (ExPoint){7, 5}));
    g_assert_false(ex_terrain_is_solid(terrain, (ExPoint){6, 5}));
}

static void assert_survives(const ExMap *map)
{
    g_autoptr(GBytes) bytes = ex_format_write(&ex_map_record, map);
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(ExMap) read = ex_format_read(&ex_map_record, bytes, "map", problems);
    const size_t count = ex_map_count_tiles(map);

    g_assert_nonnull(read);
    g_assert_cmpmem(read->rows.tiles, count * sizeof(ExTile), map->rows.tiles, count * sizeof(ExTile));
    g_assert_cmpmem(read->rows.features, count, map->rows.features, count);
}

static void test_widest_rows(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(EX_MAP_MAX_SIZE, 12);
    const ExRect extent = ex_map_get_extent(stage->map);

    /* Each row has runs of another length. */
    EX_FOREACH_TILE (at, extent) {
        const uint32_t bits = ex_hash_tile(1, (at.x + 1) / (at.y + 2), at.y);

        *ex_test_stage_tile(stage, at.x, at.y) = (ExTile){.ground = bits % 8,
                                                          .variation = bits >> 3,
                                                          .tint = bits >> 6,
                                                          .elevation = (int8_t)(bits >> 10),
                                                          .region = bits >> 18};
    }
    assert_survives(stage->map);
}

static void test_every_layer_is_hashed(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(1, 1);
    g_autoptr(GHashTable) hashes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    ExTile *corner = ex_test_stage_tile(stage, 1, 1);

    for (int change = 0; change <= 6; change++) {
        corner->ground += change == 1;
        corner->variation += change == 2;
        corner->tint += change == 3;
        corner->elevation -= change == 4;
        corner->region += change == 5;
        if (change == 6)
            ex_test_stage_set_feature(stage, (ExPoint){1, 1}, "palm");

        const uint64_t hash = ex_campaign_hash(stage->campaign);
        g_assert_true(g_hash_table_add(hashes, g_memdup2(&hash, sizeof hash)));
        assert_survives(stage->map);
    }
}

static void test_changes(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(50, 50);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
    guint64 revision = terrain->revision;

    ex_terrain_touch(terrain, (ExRect){1, 1, 2, 2});
    ex_terrain_touch(terrain, (ExRect){5, 2, 1, 1});
    const ExRect changed = ex_terrain_take_changes(terrain, &revision);
    g_assert_cmpmem(&changed, sizeof changed, &((ExRect){1, 1, 5, 2}), sizeof changed);
    g_assert_true(ex_rect_is_empty(ex_terrain_take_changes(terrain, &revision)));

    ex_terrain_touch(terrain, (ExRect){40, 40, 1, 1});
    for (int i = 0; i < EX_TERRAIN_HISTORY; i++)
        ex_terrain_touch(terrain, (ExRect){0, 0, 1, 1});
    g_assert_true(ex_rect_contains(ex_terrain_take_changes(terrain, &revision), (ExPoint){40, 40}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/content/map/rows-start-in-the-margin", test_rows);
    g_test_add_func("/content/map/widest-rows-survive-with-runs-of-any-length", test_widest_rows);
    g_test_add_func("/content/map/every-layer-is-saved-and-hashed", test_every_layer_is_hashed);
    g_test_add_func("/content/terrain/no-change-is-forgotten", test_changes);
    return g_test_run();
}
