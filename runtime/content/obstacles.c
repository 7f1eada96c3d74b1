#include "content/obstacles.h"

const ExExtensionPoint ex_obstacles_point = {"obstacles"};

void ex_obstacles_lay(ExTerrain *terrain, const ExMission *mission)
{
    const ExCampaign *campaign = terrain->campaign;
    g_autoptr(GPtrArray) sources = ex_extensions_list(&ex_obstacles_point, campaign->manifest->plugins);
    g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(ExRect));

    for (guint i = 0; i < sources->len; i++)
        ((const ExObstacles *)g_ptr_array_index(sources, i))->list(campaign, mission, areas);
    for (guint i = 0; i < areas->len; i++)
        ex_stamps_add_obstacle(terrain, g_array_index(areas, ExRect, i));
}
