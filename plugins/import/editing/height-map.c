/* A picture in which each pixel is a tile, and brighter is higher. The ground follows the elevation as the
 * generator's does. Nothing that grows on it blocks the way, so the picture alone decides the routes. */
#include "import/editing/heights.h"
#include "import/editing/importers.h"

#include "terrain/noise.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum {
    SHADES_USED,
    SHADES_ALL,
} Shades;

typedef struct {
    ExNode node;
    int32_t lowest;
    int32_t highest;
    Shades shades;
    int32_t vegetation;
} Options;

static const ExChoice shade_choices[] = {
    {"used", N_("Those in the picture")}, {"all", N_("Black to white")}, {0}};

#define ELEVATION .min = INT8_MIN, .max = INT8_MAX

static const ExField option_fields[] = {
    EX_INT(Options, lowest, N_("Lowest elevation"), ELEVATION, .fallback = -16,
           .help = N_("The elevation of the darkest shade. Sea level is 0, and -8 is too deep to wade.")),
    EX_INT(Options, highest, N_("Highest elevation"), ELEVATION, .fallback = 64,
           .help = N_("The elevation of the brightest shade.")),
    EX_ENUM(Options, shades, N_("Shades"), .choices = shade_choices,
            .help = N_("Which shades span those elevations: those used in the picture, or all.")),
    EX_INT(Options, vegetation, N_("Vegetation"), .min = 0, .max = 100, .unit = EX_UNIT_PERCENT,
           .fallback = 35, .help = N_("How much is green, and how thickly plants grow.")),
};

static const ExRecord options_record = EX_RECORD(Options, "height_map", option_fields, N_("Height map"));

static const ExNoise moisture_noise = {.seed = 1, .wavelength = 40, .octaves = 4};
static const ExNoise raggedness_noise = {.seed = 2, .wavelength = 22, .octaves = 2};

/* The shades that become the lowest and the highest elevation. */
typedef struct {
    int32_t darkest, brightest;
} Range;

static gpointer prepare(const ExCampaign *campaign, const void *options, ExMap *legend, GError **error)
{
    g_autoptr(ExLandscape) landscape = ex_landscape_new();

    landscape->vegetation = ((const Options *)options)->vegetation;
    return ex_cover_new(campaign, landscape, EX_COVER_OPEN, legend, error);
}

static bool recognise(const char *path)
{
    return gdk_pixbuf_get_file_info(path, NULL, NULL) != NULL;
}

static Range find_range(const ExHeights *heights, Shades shades)
{
    const size_t n_pixels = (size_t)heights->size.x * heights->size.y;
    Range used = {EX_HEIGHT_WHITE, 0};

    for (size_t i = 0; shades == SHADES_USED && i < n_pixels; i++) {
        if (heights->levels[i] != EX_HEIGHT_MISSING)
            used = (Range){MIN(used.darkest, heights->levels[i]), MAX(used.brightest, heights->levels[i])};
    }
    /* A picture of one shade has no range of its own. */
    return used.darkest < used.brightest ? used : (Range){0, EX_HEIGHT_WHITE};
}

static int8_t to_elevation(int32_t level, Range range, const Options *options)
{
    const int span = range.brightest - range.darkest;
    const int rise = (MAX(level, range.darkest) - range.darkest) * (options->highest - options->lowest);

    return (int8_t)(options->lowest + ex_floor_divide(2 * rise + span, 2 * span));
}

/* In 256ths, as the cover takes it. The noise reaches about 12 tiles either way. */
static int32_t find_moisture(int32_t noise, int elevation, int vegetation)
{
    enum {
        NOISE_REACH = 12 * EX_NOISE_ONE,
        BEACH_HEIGHT = 1
    };

    if (vegetation == 0)
        return -NOISE_REACH;
    return MIN(noise + NOISE_REACH * (vegetation - 50) / 50, (elevation - BEACH_HEIGHT) * 2 * EX_NOISE_ONE);
}

/* The margin repeats the edge of the picture. */
static void fill_row(ExMap *map, int y, const ExHeights *heights, Range range, const ExCover *cover)
{
    const Options *options = ex_import_get_options(heights->import);
    const ExRect extent = ex_map_get_extent(map);
    const int32_t *levels = heights->levels + (size_t)CLAMP(y, 0, map->height - 1) * map->width;
    g_autofree int32_t *moisture = g_new(int32_t, extent.width);
    g_autofree int32_t *raggedness = g_new(int32_t, extent.width);

    ex_noise_fill_row(&moisture_noise, (ExPoint){extent.x, y}, 1, extent.width, moisture);
    ex_noise_fill_row(&raggedness_noise, (ExPoint){extent.x, y}, 1, extent.width, raggedness);
    for (int i = 0; i < extent.width; i++) {
        const ExPoint at = {extent.x + i, y};
        ExTile *tile = &map->rows.tiles[ex_map_index(map, at)];

        tile->elevation = to_elevation(levels[CLAMP(at.x, 0, map->width - 1)], range, options);
        tile->ground = ex_cover_choose_ground(
            cover, tile->elevation, find_moisture(moisture[i], tile->elevation, options->vegetation),
            raggedness[i]);
        if (tile->elevation > 0)
            map->rows.features[ex_map_index(map, at)] =
                ex_cover_choose_feature(cover, tile->ground, ex_hash_tile(moisture_noise.seed, at.x, at.y));
    }
}

static ExMap *read_map(ExImport *import, GBytes *bytes, gconstpointer cover, guint *line, GError **error)
{
    const Options *options = ex_import_get_options(import);
    g_auto(ExHeights) heights = {import};

    if (!ex_heights_read(&heights, bytes, error))
        return NULL;

    const Range range = find_range(&heights, options->shades);
    g_autoptr(ExMap) map = ex_import_make_map(import, heights.size);
    for (int y = -EX_MAP_MARGIN; y < map->height + EX_MAP_MARGIN; y++) {
        fill_row(map, y, &heights, range, cover);
        if (!ex_import_advance(import, 0.5 + 0.5 * MAX(y, 0) / map->height, error))
            return NULL;
    }
    return g_steal_pointer(&map);
}

const ExImporter ex_height_map_importer = {
    .label = N_("Height map"),
    .extensions = (const char *const[]){"png", "pgm", "ppm", "pnm", "jpg", "jpeg", "tif", "tiff", "bmp",
                                        "gif", "tga", NULL},
    .options = &options_record,
    .recognise = recognise,
    .prepare = prepare,
    .free_prepared = (GDestroyNotify)ex_cover_free,
    .read = read_map,
};
