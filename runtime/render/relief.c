#include "render/relief.h"

#include <math.h>
#include <string.h>

enum {
    SHORE,
    HEIGHT,
    SLOPE_EAST,
    SLOPE_SOUTH
};
enum {
    NEARNESS,
    SIDE,
    DOWN_EAST,
    DOWN_SOUTH
};

enum {
    NARROW = 3
};

/* The samples wanted, and EX_RELIEF_REACH more on every side. */
typedef struct {
    int width, height;
    ExTile *tiles;
    bool *parted;
    ExTexel *fields[EX_N_RELIEF_FIELDS];
} Samples;

static ExTexel *field_at(Samples *samples, ExReliefField field, int index)
{
    if (!samples->fields[field])
        samples->fields[field] = g_new0(ExTexel, samples->width * samples->height);
    return &samples->fields[field][index];
}

static float shore_value(int elevation)
{
    if (elevation >= 0)
        return elevation == 0 ? 0.8F : 1.2F;
    return elevation == -1 ? -0.9F : -1.3F;
}

static void note_tint(Samples *samples, int index, ExTint tint)
{
    const float amount = (float)tint.percent / 100;
    float *channels = field_at(samples, EX_RELIEF_TINTS, index)->channels;

    for (int i = 0; i < 3; i++)
        channels[i] = (float)(tint.color >> (16 - 8 * i) & 0xff) / 0xff * amount;
    channels[3] = amount;
}

/* Whether one of two samples is a parted sea's bed, and the other is water. */
static bool is_parting(const Samples *samples, int first, int second)
{
    return (samples->parted[first] && samples->tiles[second].elevation < 0) ||
           (samples->parted[second] && samples->tiles[first].elevation < 0);
}

/* Compares a sample with its four neighbours. A cliff counts as no slope, so that the ground above
 * and below it looks as level as it is. */
static void note_slopes(Samples *samples, int index, int cliff_step, float steepening)
{
    float *land = samples->fields[EX_RELIEF_LAND][index].channels;
    const int elevation = (int)samples->tiles[index].elevation;
    bool above = false;
    bool below = false;

    for (int way = 0; way < EX_WAYS; way += 2) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);
        const int beside = index + step.y * samples->width + step.x;
        const int other = (int)samples->tiles[beside].elevation;
        const int rise = other - elevation;

        if (ABS(rise) <= cliff_step) {
            land[SLOPE_EAST] += (float)(rise * step.x) * steepening / 2;
            land[SLOPE_SOUTH] += (float)(rise * step.y) * steepening / 2;
        } else if (MAX(other, elevation) >= 0 && !is_parting(samples, index, beside)) {
            float *cliff = field_at(samples, EX_RELIEF_CLIFFS, index)->channels;

            above |= rise < 0;
            below |= rise > 0;
            cliff[NEARNESS] = 1;
            cliff[SIDE] = (float)(above - below);
            cliff[DOWN_EAST] += (float)(rise < 0 ? step.x : -step.x);
            cliff[DOWN_SOUTH] += (float)(rise < 0 ? step.y : -step.y);
        }
    }
}

static void blur(ExTexel *field, int count, int step)
{
    g_autofree ExTexel *before = g_memdup2(field, count * sizeof(ExTexel));

    for (int i = step; i < count - step; i++) {
        for (int c = 0; c < 4; c++)
            field[i].channels[c] =
                (before[i - step].channels[c] + 2 * before[i].channels[c] + before[i + step].channels[c]) / 4;
    }
}

void ex_texels_blur(ExTexel *texels, int width, int height)
{
    blur(texels, width * height, 1);
    blur(texels, width * height, width);
}

/* Whether the water, or the land, at a sample is only a few samples across in one direction. */
static bool is_narrow(const Samples *samples, int index, int step)
{
    const bool wet = samples->tiles[index].elevation < 0;
    int across = 1;

    for (int side = -step; side <= step; side += 2 * step) {
        for (int i = 1; i <= NARROW && (samples->tiles[index + i * side].elevation < 0) == wet; i++)
            across++;
    }
    return across <= NARROW;
}

/* Elevations are whole numbers, and without this a gentle hill would look like a flight of terraces. */
static void smooth_land(const Samples *samples)
{
    const int border = NARROW * samples->width;
    ExTexel *land = samples->fields[EX_RELIEF_LAND];

    for (int pass = 0; pass < 2; pass++)
        ex_texels_blur(land, samples->width, samples->height);
    /* Smoothing must not dry a pool or a brook, nor drown an islet. */
    for (int i = border; i < samples->width * samples->height - border; i++) {
        if (is_narrow(samples, i, 1) || is_narrow(samples, i, samples->width))
            land[i].channels[SHORE] = shore_value(samples->tiles[i].elevation);
    }
}

/* The weights of a cubic B-spline's four samples, @along the way from the second to the third. */
static void spline_weights(float along, float weights[4])
{
    const float rest = 1 - along;

    weights[0] = rest * rest * rest / 6;
    weights[1] = (4 - 3 * along * along * (1 + rest)) / 6;
    weights[2] = (4 - 3 * rest * rest * (1 + along)) / 6;
    weights[3] = along * along * along / 6;
}

/* Resamples each row, without its border, and writes it as a column; twice over gives the whole. */
static ExTexel *resample_rows(const ExTexel *field, int width, int height, int texels)
{
    const int length = (width - 2 * EX_RELIEF_REACH) * texels;
    ExTexel *result = g_new0(ExTexel, length * height);

    for (int x = 0; x < length; x++) {
        const float position = EX_RELIEF_REACH + ((float)x + 0.5F) / (float)texels - 0.5F;
        const int first = (int)position - 1;
        float weights[4] = {0, 1, 0, 0};

        if (texels > 1)
            spline_weights(position - floorf(position), weights);
        for (int y = 0; y < height; y++) {
            for (int tap = 0; tap < 4; tap++) {
                for (int c = 0; c < 4; c++)
                    result[x * height + y].channels[c] +=
                        field[y * width + first + tap].channels[c] * weights[tap];
            }
        }
    }
    return result;
}

ExRelief *ex_relief_new(const ExTerrain *terrain, ExRect wanted, int stride, int texels)
{
    const ExRect area = ex_rect_grow(wanted, EX_RELIEF_REACH);
    g_autofree ExTile *tiles = g_new0(ExTile, area.width * area.height);
    g_autofree bool *parted = g_new0(bool, area.width *area.height);
    Samples samples = {area.width,
                       area.height,
                       tiles,
                       parted,
                       {[EX_RELIEF_LAND] = g_new0(ExTexel, area.width * area.height)}};
    const int cliff_step = texels > 1 ? terrain->campaign->manifest->rules.cliff_step : INT_MAX;
    ExRelief *relief = g_new0(ExRelief, 1);
    int index = 0;

    EX_FOREACH_TILE (sample, area) {
        const ExPoint at = ex_relief_get_sample_tile(terrain, sample, stride);
        const ExTile tile = ex_terrain_get_tile(terrain, at);

        *field_at(&samples, EX_RELIEF_LAND, index) = (ExTexel){{shore_value(tile.elevation), tile.elevation}};
        if (tile.tint != 0)
            note_tint(&samples, index, ex_map_get_tint(terrain->map, tile.tint));
        relief->has_water |= tile.elevation < 0;
        parted[index] = ex_terrain_is_parted(terrain, at);
        tiles[index++] = tile;
    }
    /* From afar only the broad forms are left, and they need a little more light and shade to be seen. */
    for (int i = area.width + 1; i < (area.height - 1) * area.width - 1; i++)
        note_slopes(&samples, i, cliff_step, powf((float)stride, -0.8F));
    if (texels > 1)
        smooth_land(&samples);

    relief->width = wanted.width * texels;
    relief->height = wanted.height * texels;
    for (int field = 0; field < EX_N_RELIEF_FIELDS; field++) {
        g_autofree ExTexel *rows = samples.fields[field];
        g_autofree ExTexel *columns = rows ? resample_rows(rows, area.width, area.height, texels) : NULL;

        relief->fields[field] = columns ? resample_rows(columns, area.height, relief->width, texels) : NULL;
    }
    return relief;
}

void ex_relief_free(ExRelief *relief)
{
    for (int field = 0; field < EX_N_RELIEF_FIELDS; field++)
        g_free(relief->fields[field]);
    g_free(relief);
}
