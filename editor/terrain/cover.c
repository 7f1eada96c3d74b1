#include "terrain/cover.h"

#include "base/limits.h"
#include "terrain/noise.h"

enum {
    HIGHEST_GREEN = 12,
    WET_MOISTURE = 6 * EX_NOISE_ONE,
    FRINGE_MOISTURE = -EX_NOISE_ONE * 2 / 3,
    FULL_ODDS = 100000,
};

/* The chance that a feature stands on some ground, out of FULL_ODDS. */
typedef struct {
    uint8_t feature;
    uint32_t odds;
} Growth;

struct ExCover {
    uint8_t bands[UINT8_MAX + 1]; /* the ground for each elevation, from the lowest */
    uint8_t green, fringe, wet;
    GArray *growths[UINT8_MAX + 1]; /* by ground */
};

static bool list_type(const ExCampaign *campaign, const ExRecord *record, const char *id, GPtrArray *ids,
                      uint8_t *index, GError **error)
{
    guint found = ids->len;

    if (!ex_campaign_find(campaign, record, id, error))
        return false;
    if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &found)) {
        if (ids->len >= EX_MAP_MAX_GROUNDS)
            return ex_fail(error, EX_ERROR_LIMIT, _("“%s” would pass the limit of %d types on one map"), id,
                           EX_MAP_MAX_GROUNDS);
        g_ptr_array_add(ids, g_strdup(id));
    }
    *index = (uint8_t)found;
    return true;
}

bool ex_cover_list_ground(const ExCampaign *campaign, ExMap *map, const char *id, uint8_t *index,
                          GError **error)
{
    return list_type(campaign, &ex_ground_record, id, map->grounds, index, error);
}

static bool choose_grounds(ExCover *cover, const ExCampaign *campaign, const ExLandscape *landscape,
                           ExMap *map, GError **error)
{
    if (landscape->bands->len == 0)
        return ex_fail(error, EX_ERROR_INVALID, _("there must be at least one band of ground"));
    for (int elevation = INT8_MIN; elevation <= INT8_MAX; elevation++) {
        const ExBand *best = g_ptr_array_index(landscape->bands, 0);

        /* The highest band that starts at or below it, or else the lowest of all. */
        for (guint i = 1; i < landscape->bands->len; i++) {
            const ExBand *band = g_ptr_array_index(landscape->bands, i);

            if (best->from > elevation ? band->from < best->from
                                       : band->from <= elevation && band->from >= best->from)
                best = band;
        }
        if (!ex_cover_list_ground(campaign, map, best->ground, &cover->bands[elevation - INT8_MIN], error))
            return false;
    }
    return ex_cover_list_ground(campaign, map, landscape->green, &cover->green, error) &&
           ex_cover_list_ground(campaign, map, landscape->fringe, &cover->fringe, error) &&
           ex_cover_list_ground(campaign, map, landscape->wet, &cover->wet, error);
}

static bool choose_features(ExCover *cover, const ExCampaign *campaign, const ExLandscape *landscape,
                            ExCoverKind kind, ExMap *map, GError **error)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_feature_record);

    for (guint i = 0; i < ids->len; i++) {
        const ExFeature *feature =
            ex_campaign_find(campaign, &ex_feature_record, g_ptr_array_index(ids, i), NULL);
        const int setting = feature->plant ? landscape->vegetation : landscape->mountains;
        Growth growth = {.odds = setting > 0 ? (uint32_t)(feature->abundance * (100 + setting) / 2) : 0};

        if (feature->blocks && kind == EX_COVER_OPEN)
            continue;
        for (guint ground = 0; growth.odds > 0 && ground < map->grounds->len; ground++) {
            if (!g_ptr_array_find_with_equal_func(feature->found_on, g_ptr_array_index(map->grounds, ground),
                                                  g_str_equal, NULL))
                continue;
            if (!list_type(campaign, &ex_feature_record, feature->id, map->features, &growth.feature, error))
                return false;
            if (!cover->growths[ground])
                cover->growths[ground] = g_array_new(FALSE, FALSE, sizeof(Growth));
            g_array_append_val(cover->growths[ground], growth);
        }
    }
    return true;
}

ExCover *ex_cover_new(const ExCampaign *campaign, const ExLandscape *landscape, ExCoverKind kind, ExMap *map,
                      GError **error)
{
    g_autoptr(ExCover) cover = g_new0(ExCover, 1);

    return choose_grounds(cover, campaign, landscape, map, error) &&
                   choose_features(cover, campaign, landscape, kind, map, error)
               ? g_steal_pointer(&cover)
               : NULL;
}

void ex_cover_free(ExCover *cover)
{
    for (int i = 0; i <= UINT8_MAX; i++)
        g_clear_pointer(&cover->growths[i], g_array_unref);
    g_free(cover);
}

uint8_t ex_cover_choose_ground(const ExCover *cover, int elevation, int32_t moisture, int32_t raggedness)
{
    /* Plants keep off the heights. */
    moisture = MIN(moisture, (HIGHEST_GREEN - elevation) * EX_NOISE_ONE);

    if (moisture > WET_MOISTURE && elevation <= 1)
        return cover->wet;
    if (moisture > 0)
        return cover->green;
    if (moisture > FRINGE_MOISTURE - raggedness / 4)
        return cover->fringe;
    return cover->bands[elevation - INT8_MIN];
}

uint8_t ex_cover_choose_feature(const ExCover *cover, uint8_t ground, uint32_t luck)
{
    const GArray *growths = cover->growths[ground];
    uint32_t draw = luck % FULL_ODDS;

    for (guint i = 0; growths && i < growths->len; i++) {
        const Growth *growth = &g_array_index(growths, Growth, i);

        if (draw < growth->odds)
            return growth->feature + 1;
        draw -= growth->odds;
    }
    return EX_NO_FEATURE;
}
