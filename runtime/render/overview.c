#include "render/overview.h"

enum {
    SHALLOW_COLOR = 0x54bfb5,
    SEA_COLOR = 0x2a8496,
    DEEP_COLOR = 0x1a5c7d,
    SHADE_COLOR = 0x2c1c18,
    SUN_COLOR = 0xfff4d8,
    DEEP = -26
};

static int elevation_at(const ExTerrain *terrain, int x, int y)
{
    return ex_terrain_get_tile(terrain, ex_map_clamp(terrain->map, (ExPoint){x, y})).elevation;
}

static uint32_t water_color(uint32_t bed, int elevation)
{
    if (elevation > EX_WATER_ELEVATION)
        return ex_color_mix(bed, SHALLOW_COLOR, 55 + 45 * elevation / EX_WATER_ELEVATION);
    return ex_color_mix(SEA_COLOR, DEEP_COLOR,
                        MIN(100 * (elevation - EX_WATER_ELEVATION) / (DEEP - EX_WATER_ELEVATION), 100));
}

uint32_t ex_overview_get_color(const ExTerrain *terrain, ExPoint at, int span)
{
    at = ex_map_clamp(terrain->map, (ExPoint){at.x + span / 2, at.y + span / 2});

    const ExTile tile = ex_terrain_get_tile(terrain, at);
    const ExTint tint = ex_map_get_tint(terrain->map, tile.tint);
    const uint32_t color = ex_color_mix(ex_terrain_get_color(terrain, at, true), tint.color, tint.percent);
    if (tile.elevation < 0)
        return water_color(color, tile.elevation);

    /* The sun is to the north-west, so ground that rises to the south-east is lit. */
    const int rise = elevation_at(terrain, at.x + span, at.y + span) -
                     MAX(elevation_at(terrain, at.x - span, at.y - span), 0);
    const int light = rise * 16 / (3 + span);
    return light >= 0 ? ex_color_mix(color, SUN_COLOR, MIN(light, 35))
                      : ex_color_mix(color, SHADE_COLOR, MIN(-light, 55));
}
