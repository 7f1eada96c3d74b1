/* Four fields of noise make a landscape. Each is measured in tiles, so that "three tiles inland" or
 * "five tiles into the mountains" means the same on a map of any size, and each is cut at the level
 * that gives the share that was asked for. */
#include "terrain/generator.h"

#include "base/limits.h"
#include "document/regions.h"
#include "terrain/cover.h"
#include "terrain/noise.h"

#include <stdlib.h>

#define TILES(n) ((n)*EX_NOISE_ONE)

typedef enum {
    INLAND,
    UPLAND,
    MOISTURE,
    DUNES,
    N_FIELDS
} Field;

enum {
    SURVEY_SIZE = 96,
    BLEND_SLOPE = 3,
    FAR_AWAY = 1 << 24,
    /* At a setting of 100, so much of the map is mountain, or green. */
    MOST_MOUNTAIN_PERCENT = 70,
    MOST_GREEN_PERCENT = 65,
    SHALLOWS_TILES = 3,
    DEEPEST = -40,
    BEACH_TILES = 3,
    FOOTHILL_TILES = 7,
    FOOTHILL_HEIGHT = 9,
    TERRACE_TILES = 5,
    STEEP_TILES = 15,
    TERRACE_HEIGHT = 11,
};

struct ExGenerator {
    ExMap *map;
    ExRect area;    /* of the real map */
    ExRect target;  /* of this one */
    ExPoint origin; /* tile (x, y) of this map is tile origin + stride × (x, y) of the real one */
    int stride;
    const ExMap *base; /* the real map, as it was */
    bool blends;
    uint8_t *depths; /* for each tile of an area that is no rectangle, how far within it that is */
    uint32_t seed;
    ExLandShape shape;
    ExNoise noises[N_FIELDS];
    int32_t levels[N_FIELDS];
    int32_t shares[N_FIELDS]; /* the percentage of the area that lies below each level */
    ExCover *cover;
    int rows_done;
};

static ExGenerator *prepare(const ExCampaign *campaign, const ExLandscape *landscape, ExMap *map, ExRect area,
                            bool whole, GError **error)
{
    g_autoptr(ExGenerator) generator = g_new(ExGenerator, 1);
    /* 160 tiles at no grain, 56 at half and 16 at the most. */
    const int smoothness = 100 - landscape->grain;
    const int wavelength = 16 + smoothness * 16 / 100 + smoothness * smoothness * 128 / 10000;

    *generator = (ExGenerator){
        .map = map,
        .base = map,
        .area = ex_rect_intersect(area, ex_map_get_area(map)),
        .target = whole ? ex_map_get_extent(map) : ex_rect_intersect(area, ex_map_get_extent(map)),
        .stride = 1,
        .blends = !whole,
        .seed = landscape->seed,
        .shape = landscape->shape,
        .noises =
            {
                [INLAND] = {ex_hash_tile(landscape->seed, INLAND, 1), 2 * wavelength, 5},
                [UPLAND] = {ex_hash_tile(landscape->seed, UPLAND, 1), wavelength, 4},
                [MOISTURE] = {ex_hash_tile(landscape->seed, MOISTURE, 1), wavelength * 2 / 3, 4},
                [DUNES] = {ex_hash_tile(landscape->seed, DUNES, 1), 22, 2},
            },
        .shares =
            {
                [INLAND] = landscape->water,
                [UPLAND] = 100 - (landscape->mountains * MOST_MOUNTAIN_PERCENT + 99) / 100,
                [MOISTURE] = 100 - (landscape->vegetation * MOST_GREEN_PERCENT + 99) / 100,
            },
    };
    ex_landscape_note_in_map(landscape, map);
    /* The old regions mean nothing on a wholly new map. */
    if (whole)
        ex_map_unlist_regions(map);
    if (ex_rect_is_empty(generator->area))
        return ex_fail_null(error, EX_ERROR_INVALID, _("the area is off the map"));
    generator->cover = ex_cover_new(campaign, landscape, EX_COVER_WILD, map, error);
    return generator->cover ? g_steal_pointer(&generator) : NULL;
}

ExGenerator *ex_generator_new(const ExCampaign *campaign, const ExLandscape *landscape, ExMap *map,
                              ExRect area, GError **error)
{
    return prepare(campaign, landscape, map, area, ex_rect_covers(area, ex_map_get_area(map)), error);
}

ExGenerator *ex_generator_new_within(const ExCampaign *campaign, const ExLandscape *landscape, ExMap *map,
                                     const ExMask *mask, GError **error)
{
    if (mask->count == ex_cell_count(mask->bounds))
        return ex_generator_new(campaign, landscape, map, mask->bounds, error);

    ExGenerator *generator = prepare(campaign, landscape, map, mask->bounds, false, error);
    if (generator)
        generator->depths = ex_mask_measure_depths(mask, map);
    return generator;
}

void ex_generator_free(ExGenerator *generator)
{
    g_clear_pointer(&generator->cover, ex_cover_free);
    ex_map_free(generator->map);
    g_free(generator->depths);
    g_free(generator);
}

static int32_t square_root(int64_t square)
{
    int64_t root = 0;

    for (int64_t bit = 1 << 24; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    }
    return (int32_t)root;
}

/* How far inland the shape of the land, without noise, puts a tile. */
static int32_t lie_of_land(const ExGenerator *generator, ExPoint at)
{
    const ExRect area = generator->area;

    if (generator->shape == EX_SHAPE_COAST)
        return TILES(at.x - area.x);
    if (generator->shape == EX_SHAPE_LAKES)
        return 0;

    const int64_t size = TILES(MIN(area.width, area.height)) / 2;
    const int64_t east = (2 * (at.x - area.x) - area.width) * size / area.width;
    const int64_t south = (2 * (at.y - area.y) - area.height) * size / area.height;
    return -square_root(east * east + south * south) * 3 / 2;
}

static void fill_field(const ExGenerator *generator, Field field, ExPoint start, int stride, int count,
                       int32_t *heights)
{
    ex_noise_fill_row(&generator->noises[field], start, stride, count, heights);
    for (int i = 0; field == INLAND && i < count; i++)
        heights[i] += lie_of_land(generator, (ExPoint){start.x + i * stride, start.y});
}

static int compare_heights(const void *a, const void *b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) - (*(const int32_t *)a < *(const int32_t *)b);
}

/* Finds the level below which the field's share of the area lies. */
static int32_t survey(const ExGenerator *generator, Field field)
{
    const ExRect area = generator->area;
    const ExPoint stride = {(area.width + SURVEY_SIZE - 1) / SURVEY_SIZE,
                            (area.height + SURVEY_SIZE - 1) / SURVEY_SIZE};
    const int columns = area.width / stride.x;
    const int rows = area.height / stride.y;
    g_autofree int32_t *heights = g_new(int32_t, columns * rows);

    if (generator->shares[field] == 0 || generator->shares[field] == 100)
        return generator->shares[field] == 0 ? -FAR_AWAY : FAR_AWAY;
    for (int row = 0; row < rows; row++)
        fill_field(generator, field, (ExPoint){area.x + stride.x / 2, area.y + stride.y / 2 + row * stride.y},
                   stride.x, columns, heights + row * columns);
    qsort(heights, (size_t)columns * rows, sizeof *heights, compare_heights);
    return heights[columns * rows * generator->shares[field] / 100];
}

/* In 256ths. The mountains rise in terraces, whose cliffs give way to slopes where the dunes' field is low.
 */
static int32_t mountain_height(int32_t upland, int32_t dunes)
{
    const int32_t foothills =
        CLAMP(upland + TILES(FOOTHILL_TILES), 0, TILES(FOOTHILL_TILES)) * FOOTHILL_HEIGHT / FOOTHILL_TILES;

    if (upland <= 0)
        return foothills;

    /* Far into a range the ground rises ever more slowly, so that it never levels off at the limit. */
    if (upland > TILES(STEEP_TILES))
        upland = square_root((int64_t)upland * TILES(STEEP_TILES));

    const int32_t sloping = upland * TERRACE_HEIGHT / TERRACE_TILES;
    const int32_t terraced = TILES((upland / TILES(TERRACE_TILES) + 1) * TERRACE_HEIGHT);
    const int32_t pass = CLAMP(-dunes - TILES(1), 0, TILES(1));
    return foothills + terraced + (sloping - terraced) * pass / TILES(1);
}

static int choose_elevation(int32_t inland, int32_t upland, int32_t dunes)
{
    if (inland < 0) {
        const int32_t shelf =
            MAX(inland, -TILES(SHALLOWS_TILES)) * (-EX_WATER_ELEVATION - 1) / SHALLOWS_TILES;

        return MAX((shelf + MIN(inland + TILES(SHALLOWS_TILES), 0) * 3 / 2) / EX_NOISE_ONE - 1, DEEPEST);
    }

    const int32_t plain = CLAMP(TILES(3) + dunes, 0, inland / 2);
    return MIN((plain + mountain_height(upland, dunes)) / EX_NOISE_ONE, INT8_MAX);
}

/* Tiles from the nearest edge of the area that is not an edge of the map. */
static int distance_within(const ExGenerator *generator, ExPoint at)
{
    const ExRect area = generator->area;
    const ExMap *map = generator->base;
    int distance = EX_MAP_MAX_SIZE;

    if (generator->depths)
        return generator->depths[ex_cell_index(area, ex_rect_clamp(area, at))];
    if (area.x > 0)
        distance = MIN(distance, at.x - area.x + 1);
    if (area.y > 0)
        distance = MIN(distance, at.y - area.y + 1);
    if (area.x + area.width < map->width)
        distance = MIN(distance, area.x + area.width - at.x);
    if (area.y + area.height < map->height)
        distance = MIN(distance, area.y + area.height - at.y);
    return distance;
}

static void generate_row(ExGenerator *generator, int y, int32_t *heights)
{
    const ExRect target = generator->target;
    const ExPoint start = {generator->origin.x + target.x * generator->stride,
                           generator->origin.y + y * generator->stride};
    const int32_t *fields[N_FIELDS];

    for (Field field = 0; field < N_FIELDS; field++) {
        fields[field] = heights + field * target.width;
        fill_field(generator, field, start, generator->stride, target.width, heights + field * target.width);
    }
    for (int i = 0; i < target.width; i++) {
        const ExPoint at = {target.x + i, y};
        const size_t index = ex_map_index(generator->map, at);
        const ExPoint real = {start.x + i * generator->stride, start.y};
        const ExTile old =
            generator->base->rows.tiles[ex_map_index(generator->base, ex_map_clamp(generator->base, real))];
        const int32_t inland = fields[INLAND][i] - generator->levels[INLAND] - TILES(SHALLOWS_TILES);
        const int32_t upland =
            MIN(fields[UPLAND][i] - generator->levels[UPLAND], inland - TILES(BEACH_TILES + FOOTHILL_TILES));
        const int within = generator->blends ? distance_within(generator, real) : EX_MAP_MAX_SIZE;
        /* The ground leaves its old level by a slope that can be walked, which starts unevenly. */
        const int leeway =
            MAX(BLEND_SLOPE * within - CLAMP(fields[DUNES][i] * 2 / EX_NOISE_ONE + 4, 0, 12), 1);
        const int wanted = choose_elevation(inland, upland, fields[DUNES][i]);
        const int elevation = CLAMP(wanted, old.elevation - leeway, old.elevation + leeway);
        /* Plants keep off the beach. */
        const int32_t moisture =
            MIN(fields[MOISTURE][i] - generator->levels[MOISTURE], inland - TILES(BEACH_TILES));
        const uint32_t luck = ex_hash_tile(generator->seed, real.x, real.y);
        ExTile tile = {.variation = ex_map_natural_variation(at),
                       .elevation = (int8_t)elevation,
                       .region = generator->blends ? old.region : EX_DEFAULT_REGION};

        if (within == 0)
            continue;
        /* A ragged edge hides the outline of the area. */
        tile.ground = within <= (int)(luck >> 30)
                          ? old.ground
                          : ex_cover_choose_ground(generator->cover, elevation, moisture, fields[DUNES][i]);
        generator->map->rows.tiles[index] = tile;
        generator->map->rows.features[index] =
            elevation >= 0 && inland > TILES(1) ? ex_cover_choose_feature(generator->cover, tile.ground, luck)
                                                : EX_NO_FEATURE;
    }
}

/* A large map gets broader forms on top of the usual ones, or it would look the same all over. */
static void broaden(ExNoise *noise, ExRect area, int most_octaves)
{
    enum {
        FORMS_ACROSS = 5
    };

    for (int i = 0; i < most_octaves && noise->wavelength * FORMS_ACROSS <= MAX(area.width, area.height);
         i++) {
        noise->wavelength *= 2;
        noise->octaves++;
    }
}

ExMap *ex_generator_run(ExGenerator *generator, GCancellable *cancellable, GError **error)
{
    g_autofree int32_t *heights = g_new(int32_t, N_FIELDS * generator->target.width);

    for (Field field = 0; field < DUNES; field++) {
        broaden(&generator->noises[field], generator->area, field == INLAND ? 4 : 3);
        generator->levels[field] = survey(generator, field);
    }
    for (int row = 0; row < generator->target.height; row++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        generate_row(generator, generator->target.y + row, heights);
        g_atomic_int_set(&generator->rows_done, row + 1);
    }
    return g_steal_pointer(&generator->map);
}

double ex_generator_get_progress(const ExGenerator *generator)
{
    return (double)g_atomic_int_get(&generator->rows_done) / generator->target.height;
}

ExMap *ex_generator_preview(const ExCampaign *campaign, const ExLandscape *landscape, const ExMap *map,
                            ExRect area, int size, GError **error)
{
    area = ex_rect_intersect(area, ex_map_get_area(map));

    const int stride = MAX((MAX(area.width, area.height) + size - 1) / size, 1);
    ExMap *small =
        ex_map_new(MAX(area.width / stride, 1), MAX(area.height / stride, 1), map->grounds, map->features);
    g_autoptr(ExGenerator) generator =
        ex_generator_new(campaign, landscape, small, ex_map_get_area(small), error);

    if (!generator)
        return NULL;
    if (!ex_rect_is_empty(area))
        generator->area = area;
    generator->origin = (ExPoint){area.x, area.y};
    generator->stride = stride;
    generator->base = map;
    generator->blends = !ex_rect_covers(area, ex_map_get_area(map));
    return ex_generator_run(generator, NULL, error);
}

ExMap *ex_generate_map(const ExCampaign *campaign, const ExLandscape *landscape, int width, int height,
                       GError **error)
{
    ExMap *blank = ex_edit_make_blank_map(campaign, width, height, error);
    g_autoptr(ExGenerator) generator =
        blank ? ex_generator_new(campaign, landscape, blank, ex_map_get_area(blank), error) : NULL;

    return generator ? ex_generator_run(generator, NULL, error) : NULL;
}
