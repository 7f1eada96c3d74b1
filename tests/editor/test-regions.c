/* Finding, filling, surveying and editing regions. */
#include "support/support.h"
#include "terrain/brush.h"
#include "terrain/generator.h"
#include "terrain/partition.h"
#include "terrain/region-fill.h"
#include "terrain/region-table.h"
#include "terrain/registry.h"

static const ExMobility on_foot = {.step = 4};

/* Two rooms, and a door at (8, 5). */
#define ROOMS \
    "........#...........\n" \
    "........#...........\n" \
    "..#.....#.......#...\n" \
    "........#...........\n" \
    "........#...........\n" \
    "....................\n" \
    "........#....~~.....\n" \
    "........#....~~.....\n" \
    "........#...........\n" \
    "........#..........."

/* A document of a stage's campaign, and a terrain that follows it. */
typedef struct {
    ExTestStage *stage;
    ExDocument *document;
    ExTerrain *terrain;
    const ExMap *map;
} Bench;

static void on_changed(ExTerrain *terrain, const ExChange *change)
{
    if (change->kind == EX_CHANGE_TILES)
        ex_change_touch_terrain(change, terrain);
}

static Bench bench_start(ExTestStage *stage)
{
    g_assert_true(ex_campaign_save(stage->campaign, EX_SAVE_ALL, NULL));

    ExCampaign *campaign = ex_test_open(stage->folder);
    const ExMap *map = ex_campaign_find(campaign, &ex_map_record, "start", NULL);
    const Bench bench = {stage, ex_document_new(campaign), ex_terrain_new(campaign, map), map};

    g_signal_connect_swapped(bench.document, "changed", G_CALLBACK(on_changed), bench.terrain);
    return bench;
}

static void bench_clear(Bench *bench)
{
    g_object_unref(bench->document);
    ex_terrain_free(bench->terrain);
    ex_test_stage_free(bench->stage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

static bool try_script(const Bench *bench, const char *script, GError **error)
{
    g_autoptr(ExRegistry) registry = ex_editor_registry_new();

    return ex_console_run(bench->document, registry, "start", "test", script, NULL, NULL, error);
}

static void run(const Bench *bench, const char *script)
{
    g_autoptr(GError) error = NULL;

    try_script(bench, script, &error);
    g_assert_no_error(error);
}

static int find_regions(const Bench *bench, int count, const char *type)
{
    g_autoptr(ExPartition) partition =
        ex_partition_new(bench->terrain->campaign, bench->map,
                         &(ExPartitionSettings){.count = count, .type = (char *)type}, NULL);

    g_assert_true(ex_partition_run(partition, NULL, NULL));
    g_assert_cmpfloat(ex_partition_get_progress(partition), ==, 1);
    return ex_partition_apply(partition, bench->document, "start");
}

static int region_at(const Bench *bench, int x, int y)
{
    return ex_terrain_get_tile(bench->terrain, (ExPoint){x, y}).region;
}

static int count_region(const Bench *bench, ExRect area, int region)
{
    int count = 0;

    EX_FOREACH_TILE (at, area)
        count += region_at(bench, at.x, at.y) == region;
    return count;
}

static void test_split_at_the_door(void)
{
    g_auto(Bench) bench = bench_start(ex_test_stage_new_sketched(ROOMS));

    g_assert_cmpint(find_regions(&bench, 2, NULL), ==, 2);
    g_assert_cmpint(count_region(&bench, (ExRect){0, 0, 8, 10}, region_at(&bench, 0, 0)), ==, 80);
    g_assert_cmpint(count_region(&bench, (ExRect){9, 0, 11, 10}, region_at(&bench, 19, 0)), ==, 110);
    g_assert_cmpint(region_at(&bench, 0, 0), !=, region_at(&bench, 19, 0));
    g_assert_cmpstr(ex_map_find_region(bench.map, region_at(&bench, 0, 0))->name, ==, "West Plain");
}

/* However many regions are wanted, none reaches through a narrow pass in a line of cliffs. */
static void test_split_at_a_pass(void)
{
    for (int count = 2; count <= 12; count++) {
        ExTestStage *stage = ex_test_stage_new(120, 80);

        ex_test_stage_set_elevation(stage, (ExRect){44, 0, 2, 25}, 40);
        ex_test_stage_set_elevation(stage, (ExRect){44, 28, 2, 52}, 40);
        g_auto(Bench) bench = bench_start(stage);
        g_assert_cmpint(find_regions(&bench, count, NULL), <=, count);
        for (int region = 0; region <= count; region++)
            g_assert_true(count_region(&bench, (ExRect){0, 0, 42, 80}, region) == 0 ||
                          count_region(&bench, (ExRect){48, 0, 72, 80}, region) == 0);
    }
}

static void test_lone_rocks_make_no_borders(void)
{
    ExTestStage *rocky = ex_test_stage_new(90, 60);

    for (int i = 0; i < 60; i++)
        ex_test_stage_set_feature(rocky, (ExPoint){4 + i % 10 * 9, 4 + i / 10 * 10}, "boulder");
    g_auto(Bench) with = bench_start(rocky);
    g_auto(Bench) without = bench_start(ex_test_stage_new(90, 60));
    const ExRect area = ex_map_get_area(with.map);
    int differences = 0;

    g_assert_cmpint(find_regions(&with, 6, NULL), ==, 6);
    g_assert_cmpint(find_regions(&without, 6, NULL), ==, 6);
    EX_FOREACH_TILE (at, area)
        differences += region_at(&with, at.x, at.y) != region_at(&without, at.x, at.y);
    g_assert_cmpint(differences, <, 90 * 60 / 50);
}

static void test_islets_and_the_limit(void)
{
    ExTestStage *stage = ex_test_stage_new(400, 400);

    /* A mainland, and south of it 5,000 islets. */
    ex_test_stage_set_elevation(stage, (ExRect){0, 200, 400, 200}, -20);
    for (int i = 0; i < 5000; i++)
        ex_test_stage_set_elevation(stage, (ExRect){i % 100 * 4, 202 + i / 100 * 4, 2, 2}, 0);
    g_auto(Bench) bench = bench_start(stage);
    const int count = find_regions(&bench, EX_REGIONS, NULL);

    g_assert_cmpint(count, >, 200);
    for (guint i = 0; i < bench.map->regions->len; i++) {
        const int id = ((const ExRegion *)bench.map->regions->pdata[i])->id;
        const bool is_sea = id == region_at(&bench, 399, 399);

        g_assert_cmpint(count_region(&bench, (ExRect){0, 0, 400, 200}, id) == 0, ==, is_sea);
    }
}

static void test_seas(void)
{
    const ExRect sea = {0, 0, 20, 60};
    const ExRect lake = {60, 20, 20, 20};
    ExTestStage *stage = ex_test_stage_new(100, 60);

    ex_test_stage_set_elevation(stage, sea, -20);
    ex_test_stage_set_elevation(stage, lake, -20);
    ex_test_stage_set_elevation(stage, (ExRect){30, 30, 4, 4}, -20);
    g_auto(Bench) bench = bench_start(stage);
    const ExRect all = ex_map_get_area(bench.map);

    g_assert_cmpint(find_regions(&bench, 4, NULL), ==, 4);
    g_assert_cmpint(count_region(&bench, sea, 3), ==, 20 * 60);
    g_assert_cmpint(count_region(&bench, all, 3), ==, 20 * 60);
    g_assert_cmpint(count_region(&bench, lake, 4), ==, 20 * 20);
    g_assert_cmpint(count_region(&bench, all, 4), ==, 20 * 20);
    g_assert_cmpstr(ex_map_find_region(bench.map, 3)->name, ==, "West Waters");
    ex_assert_contains(ex_map_find_region(bench.map, region_at(&bench, 20, 30))->name, "Shore");

    /* With too few regions for both, the larger has one. */
    g_assert_cmpint(find_regions(&bench, 2, NULL), ==, 2);
    g_assert_cmpint(count_region(&bench, all, 2), ==, 20 * 60);
    g_assert_cmpint(find_regions(&bench, 1, NULL), ==, 1);
}

static void test_all_numbers_can_be_used(void)
{
    ExTestStage *stage = ex_test_stage_new(200, 200);

    for (int i = 9; i < 200; i += 10) {
        ex_test_stage_set_elevation(stage, (ExRect){i, 0, 1, 200}, -20);
        ex_test_stage_set_elevation(stage, (ExRect){0, i, 200, 1}, -20);
    }
    g_auto(Bench) bench = bench_start(stage);
    g_assert_cmpint(find_regions(&bench, EX_REGIONS, NULL), ==, EX_REGIONS);
}

static void test_the_walker_matters(void)
{
    ExTestStage *stage = ex_test_stage_new(60, 20);

    ex_test_stage_add_types(
        stage, "{\"characters\": [{\"id\": \"goat\", \"stand\": \"sheep_stand\", \"mobility\": 30}]}");
    ex_test_stage_set_elevation(stage, (ExRect){0, 0, 12, 20}, 20);
    g_auto(Bench) bench = bench_start(stage);

    find_regions(&bench, 2, "israelite");
    g_assert_cmpint(region_at(&bench, 11, 10), !=, region_at(&bench, 12, 10));
    find_regions(&bench, 2, "goat");
    g_assert_cmpint(region_at(&bench, 11, 10), ==, region_at(&bench, 12, 10));
}

static void test_a_map_with_nowhere_to_stand(void)
{
    g_auto(Bench) sea = bench_start(ex_test_stage_new_sketched("~~~\n~~~"));
    g_auto(Bench) speck = bench_start(ex_test_stage_new_sketched("."));

    g_assert_cmpint(find_regions(&sea, EX_UNSET, NULL), ==, 1);
    g_assert_cmpint(find_regions(&speck, EX_REGIONS, NULL), ==, 1);
}

static void test_cancelling(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(40, 40);
    g_autoptr(ExPartition) partition =
        ex_partition_new(stage->campaign, stage->map, &(ExPartitionSettings){.count = 4}, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    g_cancellable_cancel(cancellable);
    g_assert_false(ex_partition_run(partition, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Numbers each set of tiles that can be walked between, from 1. */
static int *number_pieces(const Bench *bench, bool within_regions)
{
    const ExRect area = ex_map_get_area(bench->map);
    int *pieces = g_new0(int, ex_map_count_tiles(bench->map));
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(ExPoint));
    int last = 0;

    EX_FOREACH_TILE (start, area) {
        if (pieces[ex_map_index(bench->map, start)] || !ex_can_stand(bench->terrain, on_foot, start))
            continue;
        pieces[ex_map_index(bench->map, start)] = ++last;
        g_array_set_size(queue, 0);
        g_array_append_val(queue, start);
        for (guint i = 0; i < queue->len * 4; i++) {
            const ExPoint at = g_array_index(queue, ExPoint, i / 4);
            const ExPoint next = ex_point_step(at, (int)i % 4 * 2);

            if (!ex_can_cross(bench->terrain, on_foot, at, next) || pieces[ex_map_index(bench->map, next)] ||
                (within_regions && region_at(bench, next.x, next.y) != region_at(bench, at.x, at.y)))
                continue;
            pieces[ex_map_index(bench->map, next)] = last;
            g_array_append_val(queue, next);
        }
    }
    return pieces;
}

/* On the largest island, which is never lent to a neighbour, each region is in one piece. */
static void assert_connected(const Bench *bench)
{
    const ExRect area = ex_map_get_area(bench->map);
    g_autofree int *islands = number_pieces(bench, false);
    g_autofree int *pieces = number_pieces(bench, true);
    g_autofree int *sizes = g_new0(int, ex_map_count_tiles(bench->map));
    int piece_of[EX_REGIONS] = {0};
    int largest = 1;

    EX_FOREACH_TILE (at, area) {
        const int island = islands[ex_map_index(bench->map, at)];

        if (island != 0 && ++sizes[island] > sizes[largest])
            largest = island;
    }
    EX_FOREACH_TILE (at, area) {
        const size_t index = ex_map_index(bench->map, at);
        int *piece = &piece_of[region_at(bench, at.x, at.y)];

        if (islands[index] != largest)
            continue;
        g_assert_true(*piece == 0 || *piece == pieces[index]);
        *piece = pieces[index];
    }
}

static void assert_listed_as_painted(const Bench *bench)
{
    for (int id = 0; id < EX_REGIONS; id++)
        g_assert_cmpint(ex_map_find_region(bench->map, id) != NULL, ==,
                        count_region(bench, ex_map_get_extent(bench->map), id) > 0);
}

static void test_random_maps(void)
{
    for (guint seed = 0; seed < (g_test_slow() ? 1500 : 60); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int width = g_rand_int_range(random, 8, 70);
        const int height = g_rand_int_range(random, 8, 70);
        const int most = g_rand_int_range(random, 1, seed % 4 == 0 ? EX_REGIONS : 20);
        g_auto(Bench) bench = bench_start(ex_test_stage_new_rugged(random, width, height));
        g_autofree char *before = ex_test_snapshot_campaign(bench.terrain->campaign);

        g_assert_cmpint(find_regions(&bench, most, NULL), <=, most);
        assert_connected(&bench);
        assert_listed_as_painted(&bench);

        g_assert_true(ex_document_save(bench.document, EX_SAVE_CHANGED, NULL));
        g_autoptr(ExCampaign) reopened = ex_test_open(bench.stage->folder);
        g_assert_true(ex_record_equal(&ex_map_record, bench.map,
                                      ex_campaign_find(reopened, &ex_map_record, "start", NULL)));

        /* Finding them again changes nothing, and so is no step. */
        find_regions(&bench, most, NULL);
        ex_document_undo(bench.document);
        g_autofree char *after = ex_test_snapshot_campaign(bench.terrain->campaign);
        g_assert_cmpstr(after, ==, before);
    }
}

static void fill(const Bench *bench, ExPoint start, int region)
{
    ex_fill_region(bench->document, "start", bench->terrain, on_foot, start, region);
}

static void test_fill(void)
{
    g_auto(Bench) bench = bench_start(ex_test_stage_new_sketched(ROOMS));

    run(&bench, "paint_region(9, {8, 5, 1, 1})");
    fill(&bench, (ExPoint){19, 9}, 3);
    g_assert_cmpint(count_region(&bench, (ExRect){9, 0, 11, 10}, 3), ==, 110);
    g_assert_cmpint(count_region(&bench, ex_map_get_extent(bench.map), 3), ==, 110);

    fill(&bench, (ExPoint){13, 6}, 4);
    g_assert_cmpint(count_region(&bench, ex_map_get_extent(bench.map), 4), ==, 4);
    fill(&bench, (ExPoint){-1, 3}, 5);
    g_assert_cmpint(count_region(&bench, ex_map_get_extent(bench.map), 5), ==, 0);
}

static void test_fill_stops_at_a_cliff(void)
{
    g_auto(Bench) bench = bench_start(ex_test_stage_new_sketched("....^^^^^\n....^^^^^\n....^^^^^"));

    fill(&bench, (ExPoint){0, 0}, 1);
    g_assert_cmpint(count_region(&bench, ex_map_get_extent(bench.map), 1), ==, 12);
}

static void test_middle_of_a_ring(void)
{
    g_auto(Bench) bench = bench_start(ex_test_stage_new(200, 200));
    g_autoptr(ExSurvey) survey = ex_survey_new(bench.terrain, on_foot);
    ExPoint middle;

    g_assert_false(ex_survey_find_middle(survey, 1, &middle));
    run(&bench, "paint_region(1, {10, 10, 181, 181}) paint_region(2, {30, 30, 141, 141})");
    g_assert_true(ex_survey_find_middle(survey, 2, &middle));
    g_assert_true(ex_point_equal(middle, (ExPoint){100, 100}));
    g_assert_true(ex_survey_find_middle(survey, 1, &middle));
    g_assert_cmpint(count_region(&bench, ex_rect_grow(ex_rect_of_point(middle), 6), 1), ==, 13 * 13);
}

static void test_survey_follows_edits(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(Bench) bench = bench_start(ex_test_stage_new_rugged(random, 100, 70));
    g_autoptr(ExSurvey) survey = ex_survey_new(bench.terrain, on_foot);

    for (int edit = 0; edit < 100; edit++) {
        ExInk ink = EX_NO_INK;
        ExStroke stroke = {{g_rand_int_range(random, 1, 30)}, .density = 100};
        ExPoint ends[2];

        for (int i = 0; i < 4; i++)
            *(i % 2 ? &ends[i / 2].y : &ends[i / 2].x) = g_rand_int_range(random, -5, 105);
        ink.region = g_rand_int_range(random, 0, 6);
        stroke.ink = ink;
        ex_stroke_draw_line(&stroke, bench.document, "start", ends[0], ends[1]);

        g_autoptr(ExSurvey) fresh = ex_survey_new(bench.terrain, on_foot);
        for (int id = 0; id < 6; id++) {
            ExPoint kept = {0};
            ExPoint found = {0};
            const bool has_middle = ex_survey_find_middle(fresh, id, &found);

            g_assert_cmpint(ex_survey_count_tiles(survey, id), ==,
                            count_region(&bench, ex_map_get_area(bench.map), id));
            g_assert_cmpint(ex_survey_find_middle(survey, id, &kept), ==, has_middle);
            g_assert_true(ex_point_equal(kept, found));
            g_assert_true(!has_middle || (region_at(&bench, found.x, found.y) == id &&
                                          ex_can_stand(bench.terrain, on_foot, found)));
        }
    }
}

static void test_scripts_edit_regions(void)
{
    g_auto(Bench) bench = bench_start(ex_test_stage_new_sketched(ROOMS));

    run(&bench,
        "assert(find_regions{count = 2} == 2) paint_region(7, {0, 0, 2, 2}) paint_region(5, {0, 8, 2, 2})\n"
        "set('maps/start/regions/7', {name = 'באר', group = 'wells', access = 'closed'})\n"
        "set_override(1, 2, 3, 3) set_override(1, 2, 4, 4) set_override(1, 5, 1, 1)\n"
        "set_override(2, 1, 9, 9) clear_override(2, 1) clear_override(3, 4)");
    g_assert_true(ex_document_save(bench.document, EX_SAVE_CHANGED, NULL));
    g_autofree char *saved = ex_test_read(bench.stage->folder, "maps/start.json");
    ex_assert_contains(
        saved, "[\n        {\"to\": 2, \"via\": [4, 4]},\n        {\"to\": 5, \"via\": [1, 1]}\n      ]");
    ex_assert_contains(saved,
                       "{\"id\": 5},\n"
                       "    {\"id\": 7, \"name\": \"באר\", \"group\": \"wells\", \"access\": \"closed\"}");
    g_assert_cmpuint(ex_map_find_region(bench.map, 2)->overrides->len, ==, 0);

    g_autofree char *before = ex_test_snapshot_campaign(bench.terrain->campaign);
    run(&bench, "remove_region(5) assert(tile(0, 8).region == 0)");
    g_assert_null(ex_map_find_region(bench.map, 5));
    g_assert_null(ex_region_find_override(ex_map_find_region(bench.map, 1), 5));
    ex_document_undo(bench.document);
    g_autofree char *after = ex_test_snapshot_campaign(bench.terrain->campaign);
    g_assert_cmpstr(after, ==, before);
}

static void test_table(void)
{
    g_auto(Bench) bench = bench_start(ex_test_stage_new_sketched(ROOMS));

    run(&bench,
        "paint_region(1, {0, 0, 9, 10}) paint_region(2, {9, 0, 6, 10}) paint_region(3, {15, 0, 5, 10})\n"
        "local all = region_table(3)\n"
        "assert(#all == 2 and all[1].from == 1 and all[1].x == 9 and all[1].y == 5)\n"
        "assert(not all[1].overridden and all[2].from == 2 and all[2].x == 15)\n"
        "local back = region_table(1, {from = 2, type = 'camel'})\n"
        "assert(#back == 1 and back[1].x == 8 and back[1].y == 5 and #region_table(4) == 0)");
    run(&bench, "set_override(1, 3, 2, 8) local entry = region_table(3, {from = 1})[1]\n"
                "assert(entry.overridden and entry.x == 2 and entry.y == 8)\n"
                "clear_override(1, 3) assert(region_table(3, {from = 1})[1].x == 9)");
    run(&bench, "set('maps/start/regions/2', {access = 'closed'}) assert(#region_table(3) == 0)\n"
                "set('maps/start/regions/2', {access = 'open'}) set_tile(8, 5, {feature = 'boulder'})\n"
                "assert(#region_table(3, {from = 1}) == 0 and #region_table(3) == 1)");
}

static void test_random_tables(void)
{
    for (guint seed = 0; seed < (g_test_slow() ? 300 : 20); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(Bench) bench = bench_start(ex_test_stage_new_rugged(random, 50, 40));
        const int count = find_regions(&bench, 10, NULL);
        g_autoptr(ExSurvey) survey = ex_survey_new(bench.terrain, on_foot);
        g_autoptr(ExNavigator) navigator = ex_navigator_new(bench.terrain);
        g_autofree int *islands = number_pieces(&bench, false);

        for (int pair = 0; pair < count * count; pair++) {
            const int from = 1 + pair / count;
            const int to = 1 + pair % count;
            ExPoint start;
            ExPoint end;
            ExPoint via;

            g_assert_true(ex_survey_find_middle(survey, from, &start));
            g_assert_true(ex_survey_find_middle(survey, to, &end));

            const int island = islands[ex_map_index(bench.map, start)];
            const bool has_way = ex_region_table_look_up(survey, navigator, from, to, &via);
            g_assert_cmpint(has_way, ==, from != to && islands[ex_map_index(bench.map, end)] == island);
            g_assert_true(!has_way ||
                          (region_at(&bench, via.x, via.y) != from &&
                           count_region(&bench, ex_rect_grow(ex_rect_of_point(via), 1), from) > 0 &&
                           islands[ex_map_index(bench.map, via)] == island));
        }
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"find_regions{count = 257}", "257 is outside the limits of 1 to 256"},
        {"find_regions{type = 'camle'}", "did you mean “camel”?"},
        {"paint_region(256, {0, 0, 1, 1})", "256 is outside the limits of 0 to 255"},
        {"paint_region(1, {18, 0, 3, 1})", "(20, 0) is off the map"},
        {"set_override(1, 1, 0, 0)", "from one region to another"},
        {"set_override(1, 2, 0, 10)", "(0, 10) is off the map"},
    };
    g_auto(Bench) bench = bench_start(ex_test_stage_new_sketched(ROOMS));

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        try_script(&bench, cases[i][0], &error);
        ex_assert_failed(error, cases[i][1]);
        g_assert_false(ex_campaign_is_modified(bench.terrain->campaign));
    }
}

static ExMap *generate(const Bench *bench, ExRect area)
{
    g_autoptr(ExLandscape) landscape = ex_landscape_new();
    g_autoptr(ExGenerator) generator = ex_generator_new(
        bench->terrain->campaign, landscape, ex_record_copy(&ex_map_record, bench->map), area, NULL);

    return ex_generator_run(generator, NULL, NULL);
}

static void test_generating(void)
{
    g_auto(Bench) bench = bench_start(ex_test_stage_new_sketched(ROOMS));

    find_regions(&bench, 2, NULL);
    g_autoptr(ExMap) whole = generate(&bench, ex_map_get_area(bench.map));
    g_autoptr(ExMap) part = generate(&bench, (ExRect){2, 2, 10, 5});
    g_assert_cmpuint(whole->regions->len, ==, 0);
    g_assert_cmpuint(part->regions->len, ==, 2);
    for (size_t i = 0; i < ex_map_count_tiles(whole); i++) {
        g_assert_cmpint(whole->rows.tiles[i].region, ==, 0);
        g_assert_cmpint(part->rows.tiles[i].region, ==, bench.map->rows.tiles[i].region);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/regions/find/two-rooms-part-at-their-door", test_split_at_the_door);
    g_test_add_func("/regions/find/none-reaches-through-a-pass", test_split_at_a_pass);
    g_test_add_func("/regions/find/lone-rocks-make-no-borders", test_lone_rocks_make_no_borders);
    g_test_add_func("/regions/find/islets-use-up-no-numbers", test_islets_and_the_limit);
    g_test_add_func("/regions/find/large-waters-have-their-own", test_seas);
    g_test_add_func("/regions/find/too-many-islands-fill-the-limit", test_all_numbers_can_be_used);
    g_test_add_func("/regions/find/a-cliff-is-no-border-to-a-goat", test_the_walker_matters);
    g_test_add_func("/regions/find/nowhere-to-stand-is-one-region", test_a_map_with_nowhere_to_stand);
    g_test_add_func("/regions/find/can-be-cancelled", test_cancelling);
    g_test_add_func("/regions/find/random-maps-are-connected-saved-and-undone", test_random_maps);
    g_test_add_func("/regions/fill/takes-its-rocks-and-stops-at-another-region", test_fill);
    g_test_add_func("/regions/fill/stops-at-a-cliff", test_fill_stops_at_a_cliff);
    g_test_add_func("/regions/survey/middle-of-a-ring-is-in-it", test_middle_of_a_ring);
    g_test_add_func("/regions/survey/follows-edits-as-a-new-one-would", test_survey_follows_edits);
    g_test_add_func("/regions/table/heads-for-the-door-unless-overridden-or-cut-off", test_table);
    g_test_add_func("/regions/table/each-entry-is-a-step-into-the-next-region", test_random_tables);
    g_test_add_func("/regions/scripts/edit-regions-and-overrides", test_scripts_edit_regions);
    g_test_add_func("/regions/scripts/bad-arguments-change-nothing", test_refusals);
    g_test_add_func("/regions/generating/a-whole-map-drops-them-and-a-part-keeps-them", test_generating);
    return g_test_run();
}
