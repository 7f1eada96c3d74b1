#include "render/parting.h"

#include <math.h>

/* In tiles. */
enum {
    /* How far the crest is from the foot, where the water is to the north, to the south or to one side. */
    NORTH_RISE = 9,
    SOUTH_RISE = 4,
    SIDE_RISE = 5,
    /* Spray and foam show this far behind a crest, and the bed is wet this far before a foot. */
    FRINGE = 4,
    /* The field is right a little farther, so that smoothing does not spoil what shows. */
    MEASURED_FRINGE = FRINGE + 2,
    REACH = NORTH_RISE + MEASURED_FRINGE,
    SOUNDING_REACH = 3,
};

enum {
    DEPTH_OF_TALLEST = 20,
    LEAST_TILE_PIXELS = 2,
};

static bool is_wet(const ExTerrain *terrain, ExPoint at)
{
    return ex_terrain_get_tile(terrain, ex_map_clamp(terrain->map, at)).elevation < 0;
}

/* It goes by the sea as it was all round, so that a wall climbs from the shore however steep that is. */
static float sound(const ExMap *map, ExPoint at)
{
    const ExRect near = ex_rect_grow(ex_rect_of_point(at), SOUNDING_REACH);
    float sum = 0;

    EX_FOREACH_TILE (tile, near) {
        const int depth = -map->rows.tiles[ex_map_index(map, ex_map_clamp(map, tile))].elevation;

        sum += sqrtf((float)CLAMP(depth, 0, DEPTH_OF_TALLEST) / DEPTH_OF_TALLEST);
    }
    return sum / (float)(near.width * near.height);
}

static void add_feet(GArray *feet, const ExTerrain *terrain, ExRect tiles)
{
    EX_FOREACH_TILE (at, tiles) {
        if (!ex_terrain_is_parted(terrain, at))
            continue;
        for (int way = 0; way < EX_WAYS; way += 2) {
            const ExPoint step = ex_point_step((ExPoint){0}, way);

            if (is_wet(terrain, ex_point_step(at, way)))
                g_array_append_vals(feet,
                                    &(ExWallFoot){{at.x + (1 + step.x) / 2.0, at.y + (1 + step.y) / 2.0},
                                                  step,
                                                  sound(terrain->map, at)},
                                    1);
        }
    }
}

static bool may_be_parted(const ExStamps *stamps)
{
    for (guint i = 0; i < stamps->patches->len; i++) {
        if (ex_stamps_get_patch(stamps, i)->patch->parts_water)
            return true;
    }
    return false;
}

static ExPoint find_chunk(int x, int y)
{
    return (ExPoint){(x + EX_MAP_MARGIN) / EX_STAMP_CHUNK, (y + EX_MAP_MARGIN) / EX_STAMP_CHUNK};
}

GArray *ex_parting_find_feet(const ExFrame *frame)
{
    const ExTerrain *terrain = frame->terrain;
    const ExRect area = ex_rect_intersect(ex_rect_grow(ex_camera_get_tiles(&frame->camera), REACH),
                                          ex_map_get_extent(terrain->map));

    if (!may_be_parted(&terrain->stamps) || ex_rect_is_empty(area) ||
        ex_camera_get_density(&frame->camera) * EX_TILE_PIXELS < LEAST_TILE_PIXELS)
        return NULL;

    const ExRect chunks = ex_rect_between(find_chunk(area.x, area.y),
                                          find_chunk(area.x + area.width - 1, area.y + area.height - 1));
    g_autoptr(GArray) feet = g_array_new(FALSE, FALSE, sizeof(ExWallFoot));

    EX_FOREACH_TILE (chunk, chunks) {
        const ExPoint first = {chunk.x * EX_STAMP_CHUNK - EX_MAP_MARGIN,
                               chunk.y * EX_STAMP_CHUNK - EX_MAP_MARGIN};

        if (ex_stamps_find(&terrain->stamps, first))
            add_feet(feet, terrain,
                     ex_rect_intersect(area, (ExRect){first.x, first.y, EX_STAMP_CHUNK, EX_STAMP_CHUNK}));
    }
    return feet->len > 0 ? g_steal_pointer(&feet) : NULL;
}

double ex_wall_foot_get_rise(const ExWallFoot *foot)
{
    return foot->size * (double)(foot->wards.y < 0 ? NORTH_RISE : foot->wards.y > 0 ? SOUTH_RISE : SIDE_RISE);
}

/* A wall is what an ellipse sweeps as it grows from each foot and moves north. This is how far that has
 * gone when it reaches a point. */
static float find_level(float east, float south)
{
    const float drift = (float)(NORTH_RISE - SOUTH_RISE) / (NORTH_RISE + SOUTH_RISE);
    const float rest = 1 - drift * drift;
    const float x = east / SIDE_RISE;
    const float y = south * 2 / (NORTH_RISE + SOUTH_RISE);

    return (drift * y + sqrtf(y * y + rest * x * x)) / rest;
}

static ExRect find_reach(const ExWallFoot *foot)
{
    return ex_rect_grow((ExRect){(int)foot->at.x - SIDE_RISE, (int)foot->at.y - NORTH_RISE, 2 * SIDE_RISE + 1,
                                 NORTH_RISE + SOUTH_RISE + 1},
                        MEASURED_FRINGE);
}

static int index_of(const ExWallField *field, ExPoint tile)
{
    return (tile.y - field->tiles.y) * field->tiles.width + tile.x - field->tiles.x;
}

/* What the feet so far say of a tile. */
typedef struct {
    float distance, level; /* the least of each; the first is squared */
    float east, south, weight;
} Tally;

/* The way to the foot is a mean in which the nearest count most, so that it does not jump between them. */
static void count_foot(const ExWallField *field, Tally *tallies, const ExWallFoot *foot)
{
    const ExRect reach = find_reach(foot);

    EX_FOREACH_TILE (at, reach) {
        Tally *tally = &tallies[index_of(field, at)];
        const float east = (float)(at.x + 0.5 - foot->at.x);
        const float south = (float)(at.y + 0.5 - foot->at.y);
        const float level = find_level(east, south) / foot->size;
        const float distance = east * east + south * south;
        const float nearness = 1 / (distance + 2 * east * east + 1);
        const float weight = nearness * nearness * nearness * nearness;

        tally->distance = tally->weight > 0 ? MIN(tally->distance, distance) : distance;
        tally->level = tally->weight > 0 ? MIN(tally->level, level) : level;
        tally->east -= east * weight;
        tally->south -= south * weight;
        tally->weight += weight;
    }
}

static ExTexel conclude(Tally tally, bool wet)
{
    if (tally.weight == 0)
        return (ExTexel){{wet ? REACH : -REACH, REACH, 0, REACH}};
    return (ExTexel){{wet ? sqrtf(tally.distance) : -sqrtf(tally.distance), tally.level,
                      tally.east / tally.weight, tally.south / tally.weight}};
}

static bool shows(const ExTexel *texel)
{
    const float inward = texel->channels[EX_WALL_INWARD];
    const float away = hypotf(texel->channels[EX_WALL_FOOT_EAST], texel->channels[EX_WALL_FOOT_SOUTH]);

    return (inward < 0 ? -inward : away - away / texel->channels[EX_WALL_LEVEL]) < FRINGE;
}

static void find_runs(ExWallField *field)
{
    EX_FOREACH_TILE (at, field->tiles) {
        ExRect *last =
            field->runs->len > 0 ? &g_array_index(field->runs, ExRect, field->runs->len - 1) : NULL;

        if (!shows(&field->texels[index_of(field, at)]))
            continue;
        if (last && last->y == at.y && last->x + last->width == at.x)
            last->width++;
        else
            g_array_append_vals(field->runs, &(ExRect){at.x, at.y, 1, 1}, 1);
    }
}

ExWallField ex_parting_measure(const ExTerrain *terrain, const GArray *feet)
{
    ExWallField field = {.runs = g_array_new(FALSE, FALSE, sizeof(ExRect))};

    for (guint i = 0; i < feet->len; i++)
        field.tiles = ex_rect_union(field.tiles, find_reach(&g_array_index(feet, ExWallFoot, i)));

    const int count = field.tiles.width * field.tiles.height;
    g_autofree Tally *tallies = g_new0(Tally, count);
    for (guint i = 0; i < feet->len; i++)
        count_foot(&field, tallies, &g_array_index(feet, ExWallFoot, i));

    field.texels = g_new0(ExTexel, count);
    EX_FOREACH_TILE (at, field.tiles)
        field.texels[index_of(&field, at)] = conclude(tallies[index_of(&field, at)], is_wet(terrain, at));
    ex_texels_blur(field.texels, field.tiles.width, field.tiles.height);
    find_runs(&field);
    return field;
}

void ex_wall_field_clear(ExWallField *field)
{
    g_clear_pointer(&field->texels, g_free);
    g_clear_pointer(&field->runs, g_array_unref);
}
