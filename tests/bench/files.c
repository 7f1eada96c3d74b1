/* Loading a map, changing a tile and saving it, as a whole process, against Tiled's export. */
#include "bench/child.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "base/files.h"
#include "content/campaign.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdio.h>

enum {
    ROUNDS = 7,
    MOST_MB = 60,
    TILED_LAYERS = 4,
    TILESET_COLUMNS = 16,
    TILESET_PIXELS = TILESET_COLUMNS * EX_TILE_PIXELS,
};

enum {
    SMALL,
    LARGE,
    TILED,
    N_SUBJECTS
};

static const char map_id[] = "bench";

/* Every round changes the tile, so that every round has to write the map. */
static const char edit[] = "set_tile(5, 5, {region = (tile(5, 5).region + 1) % 256})";

static bool make_campaign(const char *folder, const char *size, GError **error)
{
    return bench_child_run(BENCH_ARGV(BENCH_EXODUS, "new", folder), NULL, NULL, error) &&
           bench_child_run(BENCH_ARGV(BENCH_EXODUS, "generate", folder, map_id, "--size", size), NULL, NULL,
                           error);
}

/* Tiled counts tiles from 1, and 0 is none. */
static int get_tiled_tile(const ExMap *map, int layer, ExPoint at)
{
    const ExTile tile = map->rows.tiles[ex_map_index(map, at)];
    const int layers[TILED_LAYERS] = {tile.ground + 1, tile.variation + 1, (uint8_t)tile.elevation + 1,
                                      map->rows.features[ex_map_index(map, at)]};

    return layers[layer];
}

static void write_tiled_map(FILE *file, const ExMap *map)
{
    const ExRect area = ex_map_get_area(map);

    fprintf(
        file,
        "<?xml version='1.0' encoding='UTF-8'?>\n"
        "<map version='1.8' orientation='orthogonal' width='%d' height='%d' tilewidth='%d' tileheight='%d'>\n"
        "<tileset firstgid='1' name='tiles' tilewidth='%d' tileheight='%d'>"
        "<image source='tiles.png'/></tileset>\n",
        map->width, map->height, EX_TILE_PIXELS, EX_TILE_PIXELS, EX_TILE_PIXELS, EX_TILE_PIXELS);
    for (int layer = 0; layer < TILED_LAYERS; layer++) {
        fprintf(file, "<layer name='%d' width='%d' height='%d'><data encoding='csv'>", layer, map->width,
                map->height);
        EX_FOREACH_TILE (at, area)
            fprintf(file, "%s%d", at.x > 0 ? "," : at.y > 0 ? ",\n" : "\n", get_tiled_tile(map, layer, at));
        fprintf(file, "\n</data></layer>\n");
    }
    fprintf(file, "</map>\n");
}

static bool convert_for_tiled(const char *folder, const char *path, const char *tileset, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_open(folder, error);
    const ExMap *map = campaign ? ex_campaign_find(campaign, &ex_map_record, map_id, error) : NULL;
    g_autoptr(GdkPixbuf) tiles = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, TILESET_PIXELS, TILESET_PIXELS);

    gdk_pixbuf_fill(tiles, UINT32_MAX);
    if (!map || !gdk_pixbuf_save(tiles, tileset, "png", error, NULL))
        return false;

    FILE *file = fopen(path, "w");
    if (file)
        write_tiled_map(file, map);
    return (file && fclose(file) == 0) || ex_file_fail(path, error);
}

static bool measure(const char *const *commands[N_SUBJECTS], GStrv environment, BenchCost *medians,
                    GError **error)
{
    double times[N_SUBJECTS][ROUNDS];
    double peaks[N_SUBJECTS][ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        for (int subject = 0; subject < N_SUBJECTS; subject++) {
            BenchCost cost;

            if (!bench_child_run(commands[subject], environment, &cost, error))
                return false;
            times[subject][round] = cost.processor_ms;
            peaks[subject][round] = cost.peak_mb;
        }
    }
    for (int subject = 0; subject < N_SUBJECTS; subject++)
        medians[subject] =
            (BenchCost){bench_median(times[subject], ROUNDS), bench_median(peaks[subject], ROUNDS)};
    return true;
}

bool bench_files(const BenchSetting *setting, GError **error)
{
    g_auto(GStrv) environment = bench_make_environment(setting->scratch);
    g_autofree char *small = g_build_filename(setting->scratch, "small", NULL);
    g_autofree char *large = g_build_filename(setting->scratch, "large", NULL);
    g_autofree char *tileset = g_build_filename(setting->scratch, "tiles.png", NULL);
    g_autofree char *source = g_build_filename(setting->scratch, "source.tmx", NULL);
    g_autofree char *exported = g_build_filename(setting->scratch, "exported.tmx", NULL);
    const char *const *commands[N_SUBJECTS] = {
        [SMALL] = BENCH_ARGV(BENCH_EXODUS, "console", small, map_id, "-e", edit, "--save"),
        [LARGE] = BENCH_ARGV(BENCH_EXODUS, "console", large, map_id, "-e", edit, "--save"),
        [TILED] = BENCH_ARGV("tiled", "--export-map", "tmx", source, exported),
    };
    BenchCost costs[N_SUBJECTS];

    if (!make_campaign(small, "1024x1024", error) || !make_campaign(large, "4096x4096", error) ||
        !convert_for_tiled(small, source, tileset, error) || !measure(commands, environment, costs, error))
        return false;

    bench_print_row("Load and save 1024", costs[SMALL].processor_ms, "tiled --export-map",
                    costs[TILED].processor_ms, "ms", 0.5);
    bench_print_row("  peak memory", costs[SMALL].peak_mb, "tiled --export-map", costs[TILED].peak_mb, "MB",
                    BENCH_NO_TARGET);
    bench_print_row("  peak memory", costs[SMALL].peak_mb, "the limit", MOST_MB, "MB", 1);
    bench_print_row("Load and save 4096", costs[LARGE].processor_ms, "the same on 1024",
                    costs[SMALL].processor_ms, "ms", 20);
    bench_print_row("  peak memory", costs[LARGE].peak_mb, "the same on 1024", costs[SMALL].peak_mb, "MB",
                    20);
    return true;
}
