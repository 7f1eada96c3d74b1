/* The effective terrain: the ground as routes and pictures see it, with its types looked up. It is the
 * map, with the stamps of its buildings and of the patches that are on.
 *
 * Everything that derives something from tiles reads them here, and asks here what has changed
 * since it last looked. A terrain borrows its campaign and its map. */
#pragma once

#include "content/stamps.h"

enum {
    EX_TERRAIN_HISTORY = 64
};

typedef struct ExTerrain {
    const ExCampaign *campaign;
    const ExMap *map;
    /* By a tile's ground and by its feature; NULL where the type is missing. Those that only stamps use
     * are numbered from the top. */
    const ExGround *grounds[UINT8_MAX + 1];
    const ExFeature *features[UINT8_MAX + 1];
    uint8_t access[EX_REGIONS]; /* ExAccess, by a tile's region */
    guint64 revision;
    ExStamps stamps;
    guint n_stamped_grounds, n_stamped_features; /* that the map does not list */
    bool is_overfull;                            /* there was no number left for one of those */

    /* Private. */
    bool solid_ground[UINT8_MAX + 1];
    bool solid_feature[UINT8_MAX + 1];
    ExRect changes[EX_TERRAIN_HISTORY];
    bool only_surface[EX_TERRAIN_HISTORY];
} ExTerrain;

/* Both have the map's buildings. The second also has a mission's obstacles, and its patches as they are at
 * its start. */
ExTerrain *ex_terrain_new(const ExCampaign *campaign, const ExMap *map);
ExTerrain *ex_terrain_new_for_mission(const ExCampaign *campaign, const ExMap *map, const ExMission *mission);
void ex_terrain_free(ExTerrain *terrain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTerrain, ex_terrain_free)

/* Looks the map's types and regions up again, after its lists of them have changed. */
void ex_terrain_resolve_types(ExTerrain *terrain);

/* Lays the map's buildings and these patches in place of those that it has, and touches what that changes.
 * Returns false, having done nothing, if they need other types: a new terrain must then be made. */
bool ex_terrain_renew_stamps(ExTerrain *terrain, const GPtrArray *patches);

/* For stamps.c. Each sets @number to what a tile holds for a type, and returns false if @id is NULL or
 * missing, or if there is no number left. */
bool ex_terrain_number_ground(ExTerrain *terrain, const char *id, uint8_t *number);
bool ex_terrain_number_feature(ExTerrain *terrain, const char *id, uint8_t *number);

/* Notes that some tiles have changed. */
void ex_terrain_touch(ExTerrain *terrain, ExRect area);

/* The same, where no elevation has changed. That reaches less far in a picture. */
void ex_terrain_touch_surface(ExTerrain *terrain, ExRect area);

/* Whether any elevation may have changed since @revision. */
bool ex_terrain_was_reshaped(const ExTerrain *terrain, guint64 revision);

/* Covers every tile that has changed since @revision, and brings that up to date. */
ExRect ex_terrain_take_changes(const ExTerrain *terrain, guint64 *revision);

/* The same for one change, of which there must be one. Changes far apart then cover less. */
ExRect ex_terrain_take_next_change(const ExTerrain *terrain, guint64 *revision);

/* In all that follow, @at must be within the map's extent. */

static inline ExTile ex_terrain_get_tile(const ExTerrain *terrain, ExPoint at)
{
    const ExStamp *stamp = ex_stamps_find(&terrain->stamps, at);
    ExTile tile = terrain->map->rows.tiles[ex_map_index(terrain->map, at)];

    if (stamp) {
        tile.ground = stamp->parts & EX_STAMP_GROUND ? stamp->ground : tile.ground;
        tile.elevation = (int8_t)(stamp->parts & EX_STAMP_ELEVATION ? stamp->elevation : tile.elevation);
        tile.building = stamp->site != 0;
    }
    return tile;
}

static inline uint8_t ex_terrain_get_feature_index(const ExTerrain *terrain, ExPoint at)
{
    const ExStamp *stamp = ex_stamps_find(&terrain->stamps, at);

    return stamp && (stamp->parts & EX_STAMP_FEATURE)
               ? stamp->feature
               : terrain->map->rows.features[ex_map_index(terrain->map, at)];
}

static inline const ExFeature *ex_terrain_get_feature(const ExTerrain *terrain, ExPoint at)
{
    return terrain->features[ex_terrain_get_feature_index(terrain, at)];
}

/* The building that the tile is part of, or NULL. */
static inline const ExSite *ex_terrain_get_site(const ExTerrain *terrain, ExPoint at)
{
    const ExStamp *stamp = ex_stamps_find(&terrain->stamps, at);

    return stamp && stamp->site != 0 ? ex_stamps_get_site(&terrain->stamps, stamp->site - 1) : NULL;
}

static inline bool ex_terrain_is_wall(const ExTerrain *terrain, ExPoint at)
{
    const ExStamp *stamp = ex_stamps_find(&terrain->stamps, at);

    return stamp && (stamp->parts & EX_STAMP_WALL);
}

/* Whether the tile is a sea bed from which a patch holds the water back. */
static inline bool ex_terrain_is_parted(const ExTerrain *terrain, ExPoint at)
{
    const ExStamp *stamp = ex_stamps_find(&terrain->stamps, at);

    return stamp && (stamp->parts & EX_STAMP_PARTS_WATER) && stamp->elevation >= 0 &&
           terrain->map->rows.tiles[ex_map_index(terrain->map, at)].elevation < 0;
}

/* Whether solid ground, a feature or a wall keeps everyone off the tile. */
static inline bool ex_terrain_is_solid(const ExTerrain *terrain, ExPoint at)
{
    return terrain->solid_ground[ex_terrain_get_tile(terrain, at).ground] ||
           terrain->solid_feature[ex_terrain_get_feature_index(terrain, at)] ||
           ex_terrain_is_wall(terrain, at);
}

/* The colour of the tile from afar, as 0xRRGGBB, before tint, light and water. @with_feature also
 * shows a building. */
uint32_t ex_terrain_get_color(const ExTerrain *terrain, ExPoint at, bool with_feature);

/* Mixes two colours of the form 0xRRGGBB. */
uint32_t ex_color_mix(uint32_t from, uint32_t to, int percent);
