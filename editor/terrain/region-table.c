#include "terrain/region-table.h"

#include "document/regions.h"

bool ex_region_table_compute(ExSurvey *survey, ExNavigator *navigator, int from, int to, ExPoint *via)
{
    ExPoint start;
    ExPoint end;

    if (from == to || !ex_survey_find_middle(survey, from, &start) ||
        !ex_survey_find_middle(survey, to, &end))
        return false;

    g_autoptr(GArray) route = ex_navigator_find_route(navigator, ex_survey_get_mobility(survey), start, end);
    for (guint i = 0; route && i < route->len; i++) {
        *via = g_array_index(route, ExPoint, i);
        if (ex_terrain_get_tile(ex_survey_get_terrain(survey), *via).region != from)
            return true;
    }
    return false;
}

bool ex_region_table_look_up(ExSurvey *survey, ExNavigator *navigator, int from, int to, ExPoint *via)
{
    const ExOverride *override = ex_map_find_override(ex_survey_get_terrain(survey)->map, from, to);

    if (override)
        *via = override->via;
    return override || ex_region_table_compute(survey, navigator, from, to, via);
}
