/* The effective terrain: the ground as routes and pictures see it, with its types looked up.
 *
 * Everything that derives something from tiles reads them here, and asks here what has changed
 * since it last looked. A terrain borrows its campaign and its map. */
#pragma once

#include "content/campaign.h"

enum {
    EX_TERRAIN_HISTORY = 64
};

typedef struct {
    const ExCampaign *campaign;
    const ExMap *map;
    /* By a tile's ground and by its feature; NULL where the type is missing. */
    const ExGround *grounds[UINT8_MAX + 1];
    const ExFeature *features[UINT8_MAX + 1];
    uint8_t access[EX_REGIONS]; /* ExAccess, by a tile's region */
    guint64 revision;

    /* Private. */
    bool solid_ground[UINT8_MAX + 1];
    bool solid_feature[UINT8_MAX + 1];
    ExRect changes[EX_TERRAIN_HISTORY];
    bool only_surface[EX_TERRAIN_HISTORY];
} ExTerrain;

ExTerrain *ex_terrain_new(const ExCampaign *campaign, const ExMap *map);
void ex_terrain_free(ExTerrain *terrain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTerrain, ex_terrain_free)

/* Looks the map's types and regions up again, after its lists of them have changed. */
void ex_terrain_resolve_types(ExTerrain *terrain);

/* Notes that some tiles have changed. */
void ex_terrain_touch(ExTerrain *terrain, ExRect area);

/* The same, where no elevation has changed. That reaches less far in a picture. */
void ex_terrain_touch_surface(ExTerrain *terrain, ExRect area);

/* Whether any elevation may have changed since @revision. */
bool ex_terrain_was_reshaped(const ExTerrain *terrain, guint64 revision);

/* Covers every tile that has changed since @revision, and brings that up to date. */
ExRect ex_terrain_take_changes(const ExTerrain *terrain, guint64 *revision);

/* In all that follow, @at must be within the map's extent. */

static inline ExTile ex_terrain_get_tile(const ExTerrain *terrain, ExPoint at)
{
    return terrain->map->rows.tiles[ex_map_index(terrain->map, at)];
}

static inline uint8_t ex_terrain_get_feature_index(const ExTerrain *terrain, ExPoint at)
{
    return terrain->map->rows.features[ex_map_index(terrain->map, at)];
}

static inline const ExFeature *ex_terrain_get_feature(const ExTerrain *terrain, ExPoint at)
{
    return terrain->features[ex_terrain_get_feature_index(terrain, at)];
}

/* Whether solid ground or a feature keeps everyone off the tile. */
static inline bool ex_terrain_is_solid(const ExTerrain *terrain, ExPoint at)
{
    const size_t index = ex_map_index(terrain->map, at);

    return terrain->solid_ground[terrain->map->rows.tiles[index].ground] ||
           terrain->solid_feature[terrain->map->rows.features[index]];
}

/* The colour of the tile from afar, as 0xRRGGBB, before tint, light and water. */
uint32_t ex_terrain_get_color(const ExTerrain *terrain, ExPoint at, bool with_feature);

/* Mixes two colours of the form 0xRRGGBB. */
uint32_t ex_color_mix(uint32_t from, uint32_t to, int percent);
