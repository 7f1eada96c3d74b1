#include "nav/navigator.h"

#include <string.h>

/* What is known for one class of mover. */
typedef struct {
    ExPassage *passage;
    ExIslands *islands;
    ExSectors *sectors;
    ExSearch *search;
    guint64 revision;           /* of the terrain... */
    uint8_t access[EX_REGIONS]; /* ...and of its regions, as the passage has them */
} Chart;

struct ExNavigator {
    const ExTerrain *terrain;
    GPtrArray *charts;
};

static Chart *chart_new(const ExTerrain *terrain, ExMobility mobility)
{
    Chart *chart = g_new(Chart, 1);

    chart->passage = ex_passage_new(terrain, mobility);
    chart->islands = ex_islands_new(chart->passage);
    chart->sectors = ex_sectors_new(chart->passage);
    chart->search = ex_search_new(chart->sectors);
    chart->revision = terrain->revision;
    memcpy(chart->access, terrain->access, sizeof chart->access);
    return chart;
}

static void chart_free(gpointer data)
{
    Chart *chart = data;

    ex_search_free(chart->search);
    ex_sectors_free(chart->sectors);
    ex_islands_free(chart->islands);
    ex_passage_free(chart->passage);
    g_free(chart);
}

static void chart_update(Chart *chart, const ExTerrain *terrain)
{
    ExRect touched = ex_terrain_take_changes(terrain, &chart->revision);

    if (memcmp(chart->access, terrain->access, sizeof chart->access) != 0) {
        memcpy(chart->access, terrain->access, sizeof chart->access);
        touched = ex_map_get_extent(terrain->map);
    }

    const ExRect changed =
        ex_rect_is_empty(touched) ? touched : ex_passage_update(chart->passage, terrain, touched);
    if (!ex_rect_is_empty(changed)) {
        ex_islands_update(chart->islands, chart->passage, changed);
        ex_sectors_forget(chart->sectors, changed);
    }
}

static Chart *get_chart(ExNavigator *navigator, ExMobility mobility)
{
    for (guint i = 0; i < navigator->charts->len; i++) {
        Chart *chart = g_ptr_array_index(navigator->charts, i);

        if (!ex_mobility_equal(chart->passage->mobility, mobility))
            continue;
        if (chart->revision != navigator->terrain->revision)
            chart_update(chart, navigator->terrain);
        return chart;
    }

    Chart *chart = chart_new(navigator->terrain, mobility);
    g_ptr_array_add(navigator->charts, chart);
    return chart;
}

ExNavigator *ex_navigator_new(const ExTerrain *terrain)
{
    ExNavigator *navigator = g_new(ExNavigator, 1);

    *navigator = (ExNavigator){terrain, g_ptr_array_new_with_free_func(chart_free)};
    return navigator;
}

void ex_navigator_free(ExNavigator *navigator)
{
    g_ptr_array_unref(navigator->charts);
    g_free(navigator);
}

const ExTerrain *ex_navigator_get_terrain(const ExNavigator *navigator)
{
    return navigator->terrain;
}

void ex_navigator_prepare(ExNavigator *navigator, ExMobility mobility)
{
    ExSectors *sectors = get_chart(navigator, mobility)->sectors;

    for (guint i = 0; i < ex_sectors_count(sectors); i++)
        ex_sectors_get(sectors, i);
}

const ExPassage *ex_navigator_get_passage(ExNavigator *navigator, ExMobility mobility)
{
    return get_chart(navigator, mobility)->passage;
}

const ExIslands *ex_navigator_get_islands(ExNavigator *navigator, ExMobility mobility)
{
    return get_chart(navigator, mobility)->islands;
}

GArray *ex_navigator_search(ExNavigator *navigator, ExMobility mobility, ExQuery *query)
{
    const Chart *chart = get_chart(navigator, mobility);
    const uint32_t island = ex_islands_get(chart->islands, query->from);

    if (island == EX_NO_ISLAND || ex_islands_get(chart->islands, query->to) != island)
        return NULL;
    return ex_search_run(chart->search, query);
}

GArray *ex_navigator_find_route(ExNavigator *navigator, ExMobility mobility, ExPoint from, ExPoint to)
{
    return ex_navigator_search(navigator, mobility, &(ExQuery){from, to});
}
