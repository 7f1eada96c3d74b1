/* Landscapes from noise. */
#include "support/support.h"
#include "terrain/generator.h"

typedef struct {
    ExTestStage *stage;
    ExLandscape *landscape;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    *fixture = (Fixture){ex_test_stage_new(90, 70), ex_landscape_new()};
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    ex_landscape_free(fixture->landscape);
    ex_test_stage_free(fixture->stage);
}

static ExMap *generate(const Fixture *fixture, int width, int height)
{
    g_autoptr(GError) error = NULL;
    ExMap *map = ex_generate_map(fixture->stage->campaign, fixture->landscape, width, height, &error);

    g_assert_no_error(error);
    return map;
}

static ExGenerator *prepare(const Fixture *fixture, ExRect area, GError **error)
{
    return ex_generator_new(fixture->stage->campaign, fixture->landscape,
                            ex_record_copy(&ex_map_record, fixture->stage->map), area, error);
}

static ExTile tile_at(const ExMap *map, ExPoint at)
{
    return map->rows.tiles[ex_map_index(map, at)];
}

static const char *ground_at(const ExMap *map, ExPoint at)
{
    return g_ptr_array_index(map->grounds, tile_at(map, at).ground);
}

static const char *feature_at(const ExMap *map, ExPoint at)
{
    const uint8_t feature = map->rows.features[ex_map_index(map, at)];

    return feature == EX_NO_FEATURE ? NULL : g_ptr_array_index(map->features, feature - 1);
}

/* A change to these is a change to every map that a designer has noted down by its seed. */
static void test_pinned(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GString) hashes = g_string_new(NULL);

    for (ExLandShape shape = EX_SHAPE_COAST; shape <= EX_SHAPE_LAKES; shape++) {
        fixture->landscape->shape = shape;
        fixture->landscape->seed = 1 + shape * 2000000000U;
        g_autoptr(ExMap) map = generate(fixture, 200, 131);
        const ExRect extent = ex_map_get_extent(map);
        uint64_t hash = 0;

        EX_FOREACH_TILE (at, extent) {
            hash = ex_hash_text(ex_hash_text(hash, ground_at(map, at)), feature_at(map, at));
            hash = ex_hash_mix(hash, (uint8_t)tile_at(map, at).elevation);
        }
        g_string_append_printf(hashes, "%08x ", (uint32_t)hash);
    }
    g_assert_cmpstr(hashes->str, ==, "0e814174 b8695d4c 95dfd1fe ");
}

typedef struct {
    double water, green, cliffs;
} Shares;

static Shares measure(const Fixture *fixture)
{
    g_autoptr(ExMap) map = generate(fixture, 192, 160);
    const ExRect area = ex_map_get_area(map);
    const double percent = 100.0 / area.width / area.height;
    Shares shares = {0};

    EX_FOREACH_TILE (at, area) {
        const int elevation = (int)tile_at(map, at).elevation;

        shares.water += elevation <= EX_WATER_ELEVATION ? percent : 0;
        shares.green +=
            g_strv_contains((const char *[]){"grass", "marsh", NULL}, ground_at(map, at)) ? percent : 0;
        shares.cliffs += ABS(elevation - tile_at(map, (ExPoint){at.x + 1, at.y}).elevation) > 4 ? percent : 0;
        if (elevation < 0)
            g_assert_null(feature_at(map, at));
    }
    return shares;
}

static void test_water(Fixture *fixture, gconstpointer data)
{
    for (int round = 0; round < 18; round++) {
        fixture->landscape->seed = round;
        fixture->landscape->shape = round % 3;
        fixture->landscape->grain = round * 37 % 101;
        fixture->landscape->water = round / 3 * 20;
        g_assert_cmpfloat_with_epsilon(measure(fixture).water, fixture->landscape->water, 3);
    }
}

static void test_more_gives_more(Fixture *fixture, gconstpointer data)
{
    Shares last = {.green = -1, .cliffs = -1};

    fixture->landscape->water = 0;
    for (int setting = 0; setting <= 100; setting += 25) {
        fixture->landscape->mountains = 0;
        fixture->landscape->vegetation = setting;
        const double green = measure(fixture).green;
        fixture->landscape->mountains = setting;
        const double cliffs = measure(fixture).cliffs;

        g_assert_cmpfloat(green, >, last.green);
        g_assert_cmpfloat(cliffs, >, last.cliffs);
        last = (Shares){.green = green, .cliffs = cliffs};
    }
    g_assert_cmpfloat(last.green, >, 50);
}

static void test_open_ground(Fixture *fixture, gconstpointer data)
{
    fixture->landscape->water = fixture->landscape->mountains = fixture->landscape->vegetation = 0;
    for (int round = 0; round < 12; round++) {
        fixture->landscape->seed = round;
        fixture->landscape->shape = round % 3;
        fixture->landscape->grain = round / 3 * 100 / 3;
        g_autoptr(ExMap) map = round == 1 ? generate(fixture, 4096, 5) : generate(fixture, 120, 90);
        g_autoptr(ExTerrain) terrain = ex_terrain_new(fixture->stage->campaign, map);
        const ExRect inner = ex_rect_grow(ex_map_get_area(map), -1);

        EX_FOREACH_TILE (at, inner) {
            g_assert_cmphex(ex_test_open_ways(terrain, (ExMobility){4}, at), ==, 0xff);
            g_assert_cmpint((int)tile_at(map, at).elevation, >=, 0);
            g_assert_null(feature_at(map, at));
        }
    }
}

static void test_bands(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExValue) bands =
        ex_test_parse("[{\"from\": 9, \"ground\": \"rock\"}, {\"from\": 0, \"ground\": \"clay\"}]");

    g_assert_true(ex_field_set(ex_record_find_field(&ex_landscape_record, "bands", NULL), fixture->landscape,
                               bands, NULL));
    fixture->landscape->vegetation = 0;
    g_autoptr(ExMap) map = generate(fixture, 100, 100);
    const ExRect area = ex_map_get_area(map);

    EX_FOREACH_TILE (at, area)
        g_assert_cmpstr(ground_at(map, at), ==, tile_at(map, at).elevation >= 9 ? "rock" : "clay");
}

static void test_selection(Fixture *fixture, gconstpointer data)
{
    const ExMap *old = fixture->stage->map;
    const ExRect extent = ex_map_get_extent(old);
    const ExRect selection = {20, 10, 50, 40};
    int changed = 0;

    EX_FOREACH_TILE (at, extent) {
        *ex_test_stage_tile(fixture->stage, at.x, at.y) =
            (ExTile){.ground = 3, .tint = 2, .elevation = 7, .region = 9};
        ex_test_stage_set_feature(fixture->stage, at, "flowers");
    }

    g_autoptr(ExGenerator) generator = prepare(fixture, selection, NULL);
    g_autoptr(ExMap) map = ex_generator_run(generator, NULL, NULL);
    EX_FOREACH_TILE (at, extent) {
        const size_t index = ex_map_index(map, at);
        const bool same = memcmp(&map->rows.tiles[index], &old->rows.tiles[index], sizeof(ExTile)) == 0 &&
                          map->rows.features[index] == old->rows.features[index];

        g_assert_true(same || ex_rect_contains(selection, at));
        g_assert_cmpuint(tile_at(map, at).region, ==, 9);
        changed += tile_at(map, at).elevation != 7;
    }
    g_assert_cmpint(changed, >, selection.width * selection.height / 2);
    g_assert_cmpfloat(ex_generator_get_progress(generator), ==, 1);
}

static void test_cancelling(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(ExGenerator) generator = prepare(fixture, ex_map_get_area(fixture->stage->map), NULL);
    g_autoptr(GError) error = NULL;

    g_cancellable_cancel(cancellable);
    g_assert_null(ex_generator_run(generator, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpfloat(ex_generator_get_progress(generator), <, 1);
}

static void assert_preview_agrees(const Fixture *fixture, ExRect area, int stride)
{
    g_autoptr(ExGenerator) generator = prepare(fixture, area, NULL);
    g_autoptr(ExMap) map = ex_generator_run(generator, NULL, NULL);
    g_autoptr(ExMap) preview = ex_generator_preview(fixture->stage->campaign, fixture->landscape,
                                                    fixture->stage->map, area, area.width / stride, NULL);
    const ExRect compared = ex_map_get_area(preview);

    g_assert_cmpint(preview->width, ==, area.width / stride);
    EX_FOREACH_TILE (at, compared) {
        const ExPoint real = {area.x + at.x * stride, area.y + at.y * stride};

        g_assert_cmpint((int)tile_at(preview, at).elevation, ==, (int)tile_at(map, real).elevation);
        g_assert_cmpstr(ground_at(preview, at), ==, ground_at(map, real));
        g_assert_cmpstr(feature_at(preview, at), ==, feature_at(map, real));
    }
}

static void test_preview(Fixture *fixture, gconstpointer data)
{
    assert_preview_agrees(fixture, (ExRect){0, 0, 90, 70}, 1);
    assert_preview_agrees(fixture, (ExRect){0, 0, 90, 70}, 3);
    assert_preview_agrees(fixture, (ExRect){20, 10, 60, 40}, 2);
}

static void test_odd_sizes(Fixture *fixture, gconstpointer data)
{
    static const ExPoint sizes[] = {{1, 1}, {2, 1}, {1, 97}, {97, 3}, {4096, 1}, {2, 4096}};

    for (size_t i = 0; i < 9 * G_N_ELEMENTS(sizes); i++) {
        ExLandscape *landscape = fixture->landscape;
        const ExPoint size = sizes[i / 9];

        landscape->shape = i % 3;
        landscape->grain = landscape->water = landscape->mountains = landscape->vegetation = i / 3 % 3 * 50;
        g_autoptr(ExMap) map = generate(fixture, size.x, size.y);
        g_autoptr(ExMap) preview =
            ex_generator_preview(fixture->stage->campaign, landscape, map, ex_map_get_area(map), 16, NULL);

        g_assert_true(map->width == size.x && map->height == size.y);
        g_assert_cmpint(MAX(preview->width, preview->height), <=, 16);
    }
}

static void test_refusals(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(ex_generate_map(fixture->stage->campaign, fixture->landscape, 4097, 1, &error));
    ex_assert_failed(error, "4096 × 4096");
    g_assert_null(prepare(fixture, (ExRect){90, 0, 5, 5}, &error));
    ex_assert_failed(error, "off the map");
    fixture->landscape->green[0] = 'b';
    g_assert_null(prepare(fixture, (ExRect){0, 0, 5, 5}, &error));
    ex_assert_failed(error, "did you mean “grass”?");
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/terrain/generator/seed-gives-the-same-map-on-every-build", test_pinned);
    add("/terrain/generator/water-covers-its-share", test_water);
    add("/terrain/generator/higher-settings-give-more-green-and-cliffs", test_more_gives_more);
    add("/terrain/generator/three-zeros-give-open-walkable-ground", test_open_ground);
    add("/terrain/generator/ground-follows-the-bands-in-any-order", test_bands);
    add("/terrain/generator/selection-leaves-the-rest-alone", test_selection);
    add("/terrain/generator/can-be-cancelled", test_cancelling);
    add("/terrain/generator/preview-shows-what-will-come", test_preview);
    add("/terrain/generator/makes-tiny-and-thin-maps", test_odd_sizes);
    add("/terrain/generator/refuses-what-it-cannot-make", test_refusals);
    return g_test_run();
}
