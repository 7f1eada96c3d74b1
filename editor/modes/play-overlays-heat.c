/* The heat maps, as smooth washes. */
#include "modes/play-overlays-private.h"
#include "modes/probe.h"

#include <math.h>

enum {
    LEAST_SQUARE = 8 /* view pixels */
};

static const ExRamp traffic_ramp = {{0x1c71d800, 0x1fb5c490, 0xf6d32db0, 0xe01b24c0}};
static const ExRamp deaths_ramp = {{0x61358300, 0x9141acb0, 0xe0247cd0, 0xfff0f8e8}};

/* The hottest, so that a single death shows from afar. */
static float read_square(const ExHeatMap *map, ExPoint square, int cells_across)
{
    const ExRect cells = ex_rect_intersect(
        (ExRect){square.x * cells_across, square.y * cells_across, cells_across, cells_across}, map->cells);
    float most = 0;

    EX_FOREACH_TILE (cell, cells)
        most = MAX(most, ex_heat_map_get(map, cell));
    return most;
}

/* Each square has its colour at its middle, which fades into that of the next. The square root keeps a single
 * track visible beside a jam. */
static void draw(const ExOverlayScene *scene, const ExHeatMap *map, const ExRamp *ramp)
{
    static const ExPoint offsets[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const int stride = MAX(ex_overlay_choose_stride(scene, LEAST_SQUARE), map->side);
    const ExRect squares = ex_rect_grow(ex_overlay_get_squares(scene, stride), 1);
    const ExRect quads = {0, 0, squares.width - 1, squares.height - 1};
    g_autofree uint32_t *colors = g_new0(uint32_t, (size_t)squares.width * (size_t)squares.height);
    size_t index = 0;

    EX_FOREACH_TILE (square, squares) {
        const float heat = read_square(map, square, stride / map->side);

        colors[index++] =
            heat > 0 ? ex_ramp_get(ramp, 0.15 + 0.85 * sqrtf(heat / map->peak)) : ramp->stops[0];
    }
    EX_FOREACH_TILE (quad, quads) {
        ExCorner corners[G_N_ELEMENTS(offsets)];
        uint32_t any = 0;

        for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++)
            any |= corners[i].color = colors[(quad.y + offsets[i].y) * squares.width + quad.x + offsets[i].x];
        if ((any & UINT8_MAX) == 0)
            continue;
        for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
            const double side = (double)stride * EX_TILE_PIXELS;
            const ExVector at = ex_camera_to_device(
                &scene->frame->camera, (ExVector){(squares.x + quad.x + offsets[i].x + 0.5) * side,
                                                  (squares.y + quad.y + offsets[i].y + 0.5) * side});

            corners[i].x = (float)at.x;
            corners[i].y = (float)at.y;
        }
        g_array_append_vals(scene->frame->shapes[EX_LAYER_TOP], corners, G_N_ELEMENTS(corners));
    }
}

ExLegend ex_overlay_draw_traffic(const ExOverlayScene *scene)
{
    const ExHeatMap *map = ex_heat_get_map(scene->heat, EX_HEAT_TRAFFIC, scene->world);

    if (!map || map->total == 0)
        return (ExLegend){traffic_ramp, true, g_strdup(_("Nobody has walked here yet."))};

    g_autofree char *time =
        ex_describe_time((int64_t)(map->peak * 1000 / EX_TICKS_A_SECOND) / ((int64_t)map->side * map->side));
    draw(scene, map, &traffic_ramp);
    /* Translators: a time, as in “12.5 s”. */
    return (ExLegend){traffic_ramp, true, g_strdup_printf(_("Walkers have spent up to %s on a tile."), time)};
}

ExLegend ex_overlay_draw_deaths(const ExOverlayScene *scene)
{
    const ExHeatMap *map = ex_heat_get_map(scene->heat, EX_HEAT_DEATHS, scene->world);

    if (!map || map->total == 0)
        return (ExLegend){deaths_ramp, true, g_strdup(_("Nobody has died here yet."))};

    const guint total = (guint)map->total;
    draw(scene, map, &deaths_ramp);
    return (ExLegend){deaths_ramp, true,
                      g_strdup_printf(ngettext("%'u death, and up to %'u in one spot.",
                                               "%'u deaths, and up to %'u in one spot.", total),
                                      total, (guint)map->peak)};
}
