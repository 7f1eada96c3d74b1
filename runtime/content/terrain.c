#include "content/terrain.h"

#include "content/obstacles.h"

#include <string.h>

enum {
    MISSING_GROUND_COLOR = 0xc040c0,
    FEATURE_COVER_PERCENT = 30,
    BLOCKING_FEATURE_COVER_PERCENT = 65
};

ExTerrain *ex_terrain_new(const ExCampaign *campaign, const ExMap *map)
{
    ExTerrain *terrain = g_new0(ExTerrain, 1);

    terrain->campaign = campaign;
    terrain->map = map;
    ex_terrain_resolve_types(terrain);
    ex_stamps_init(terrain);
    return terrain;
}

ExTerrain *ex_terrain_new_for_mission(const ExCampaign *campaign, const ExMap *map, const ExMission *mission)
{
    ExTerrain *terrain = ex_terrain_new(campaign, map);

    ex_obstacles_lay(terrain, mission);
    ex_stamps_add_patches(terrain, mission->patches);
    return terrain;
}

void ex_terrain_free(ExTerrain *terrain)
{
    ex_stamps_clear(&terrain->stamps);
    g_free(terrain);
}

void ex_terrain_resolve_types(ExTerrain *terrain)
{
    const ExMap *map = terrain->map;

    for (guint i = 0; i <= UINT8_MAX; i++) {
        const char *ground = i < map->grounds->len ? g_ptr_array_index(map->grounds, i) : NULL;
        const char *feature =
            i > 0 && i <= map->features->len ? g_ptr_array_index(map->features, i - 1) : NULL;

        if (i + terrain->n_stamped_grounds <= UINT8_MAX)
            terrain->grounds[i] = ex_campaign_find(terrain->campaign, &ex_ground_record, ground, NULL);
        if (i + terrain->n_stamped_features <= UINT8_MAX)
            terrain->features[i] = ex_campaign_find(terrain->campaign, &ex_feature_record, feature, NULL);
        terrain->solid_ground[i] = terrain->grounds[i] && terrain->grounds[i]->solid;
        terrain->solid_feature[i] = terrain->features[i] && terrain->features[i]->blocks;
    }
    memset(terrain->access, EX_ACCESS_OPEN, sizeof terrain->access);
    for (guint i = 0; i < map->regions->len; i++) {
        const ExRegion *region = g_ptr_array_index(map->regions, i);

        terrain->access[region->id] = (uint8_t)region->access;
    }
}

bool ex_terrain_renew_stamps(ExTerrain *terrain, const GPtrArray *patches)
{
    g_autoptr(ExTerrain) fresh = ex_terrain_new(terrain->campaign, terrain->map);

    ex_stamps_add_patches(fresh, patches);
    if (memcmp((const void *)fresh->grounds, (const void *)terrain->grounds, sizeof fresh->grounds) != 0 ||
        memcmp((const void *)fresh->features, (const void *)terrain->features, sizeof fresh->features) != 0)
        return false;

    const ExStamps old = terrain->stamps;
    terrain->stamps = fresh->stamps;
    fresh->stamps = old;
    ex_stamps_touch_differences(terrain, &old);
    return true;
}

/* Takes the highest number that is free, if that is above the @n_listed that the map uses. */
static bool take_number(ExTerrain *terrain, guint n_listed, guint *n_stamped, uint8_t *number)
{
    if (n_listed + *n_stamped > UINT8_MAX) {
        terrain->is_overfull = true;
        return false;
    }
    *number = (uint8_t)(UINT8_MAX - (*n_stamped)++);
    return true;
}

bool ex_terrain_number_ground(ExTerrain *terrain, const char *id, uint8_t *number)
{
    const ExGround *ground = id ? ex_campaign_find(terrain->campaign, &ex_ground_record, id, NULL) : NULL;

    for (guint i = 0; ground && i <= UINT8_MAX; i++) {
        if (terrain->grounds[i] == ground) {
            *number = (uint8_t)i;
            return true;
        }
    }
    if (!ground || !take_number(terrain, terrain->map->grounds->len, &terrain->n_stamped_grounds, number))
        return false;
    terrain->grounds[*number] = ground;
    terrain->solid_ground[*number] = ground->solid;
    return true;
}

bool ex_terrain_number_feature(ExTerrain *terrain, const char *id, uint8_t *number)
{
    const ExFeature *feature = id ? ex_campaign_find(terrain->campaign, &ex_feature_record, id, NULL) : NULL;

    for (guint i = 0; feature && i <= UINT8_MAX; i++) {
        if (terrain->features[i] == feature) {
            *number = (uint8_t)i;
            return true;
        }
    }
    if (!feature ||
        !take_number(terrain, 1 + terrain->map->features->len, &terrain->n_stamped_features, number))
        return false;
    terrain->features[*number] = feature;
    terrain->solid_feature[*number] = feature->blocks;
    return true;
}

static void note_change(ExTerrain *terrain, ExRect area, bool only_surface)
{
    terrain->only_surface[terrain->revision % EX_TERRAIN_HISTORY] = only_surface;
    terrain->changes[terrain->revision++ % EX_TERRAIN_HISTORY] = area;
}

void ex_terrain_touch(ExTerrain *terrain, ExRect area)
{
    note_change(terrain, area, false);
}

void ex_terrain_touch_surface(ExTerrain *terrain, ExRect area)
{
    note_change(terrain, area, true);
}

bool ex_terrain_was_reshaped(const ExTerrain *terrain, guint64 revision)
{
    bool reshaped = terrain->revision - revision > EX_TERRAIN_HISTORY;

    for (guint64 i = revision; !reshaped && i < terrain->revision; i++)
        reshaped = !terrain->only_surface[i % EX_TERRAIN_HISTORY];
    return reshaped;
}

ExRect ex_terrain_take_changes(const ExTerrain *terrain, guint64 *revision)
{
    ExRect changed = {0};

    if (terrain->revision - *revision > EX_TERRAIN_HISTORY)
        changed = ex_map_get_extent(terrain->map);
    else
        for (guint64 i = *revision; i < terrain->revision; i++)
            changed = ex_rect_union(changed, terrain->changes[i % EX_TERRAIN_HISTORY]);
    *revision = terrain->revision;
    return changed;
}

ExRect ex_terrain_take_next_change(const ExTerrain *terrain, guint64 *revision)
{
    return terrain->revision - *revision > EX_TERRAIN_HISTORY
               ? ex_terrain_take_changes(terrain, revision)
               : terrain->changes[(*revision)++ % EX_TERRAIN_HISTORY];
}

uint32_t ex_color_mix(uint32_t from, uint32_t to, int percent)
{
    uint32_t mixed = 0;

    for (int shift = 0; shift <= 16; shift += 8)
        mixed |= (((from >> shift & 0xff) * (100 - percent) + (to >> shift & 0xff) * percent) / 100) << shift;
    return mixed;
}

uint32_t ex_terrain_get_color(const ExTerrain *terrain, ExPoint at, bool with_feature)
{
    const ExGround *ground = terrain->grounds[ex_terrain_get_tile(terrain, at).ground];
    const ExFeature *feature = with_feature ? ex_terrain_get_feature(terrain, at) : NULL;
    const uint32_t color = ground ? ground->color : MISSING_GROUND_COLOR;
    const ExSite *site = with_feature ? ex_terrain_get_site(terrain, at) : NULL;

    if (site)
        return site->type->color;
    if (!feature)
        return color;
    return ex_color_mix(color, feature->color,
                        feature->blocks ? BLOCKING_FEATURE_COVER_PERCENT : FEATURE_COVER_PERCENT);
}
