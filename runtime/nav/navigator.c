#include "nav/navigator.h"

#include "nav/spare-flows.h"

#include <string.h>

enum {
    MOST_SPARE_FLOWS = 512,
    MOST_SPARE_TILES = 16 << 20,
    FEWEST_SPARE_TILES = 256 /* a smaller field is made again at once */
};

/* A passage that follows a terrain. */
typedef struct {
    ExPassage *passage;
    guint64 revision;           /* of the terrain... */
    uint8_t access[EX_REGIONS]; /* ...and of its regions, as the passage has them */
} Survey;

/* What is known for one class of mover. */
typedef struct {
    Survey routes;
    Survey present; /* only if the navigator has such a terrain */
    ExIslands *islands;
    ExSectors *sectors;
    ExSearch *search;
    GPtrArray *spare_flows; /* the oldest first */
    size_t spare_tiles;
} Chart;

struct ExNavigator {
    const ExTerrain *terrain;
    const ExTerrain *present;
    GPtrArray *charts;
};

static void survey_start(Survey *survey, const ExTerrain *terrain, ExMobility mobility)
{
    survey->passage = ex_passage_new(terrain, mobility);
    survey->revision = terrain->revision;
    memcpy(survey->access, terrain->access, sizeof survey->access);
}

/* Returns an area round all the cells that differ. */
static ExRect survey_update(Survey *survey, const ExTerrain *terrain)
{
    ExRect touched = ex_terrain_take_changes(terrain, &survey->revision);

    if (memcmp(survey->access, terrain->access, sizeof survey->access) != 0) {
        memcpy(survey->access, terrain->access, sizeof survey->access);
        touched = ex_map_get_extent(terrain->map);
    }
    return ex_rect_is_empty(touched) ? touched : ex_passage_update(survey->passage, terrain, touched);
}

static Chart *chart_new(const ExNavigator *navigator, ExMobility mobility)
{
    Chart *chart = g_new0(Chart, 1);

    survey_start(&chart->routes, navigator->terrain, mobility);
    if (navigator->present)
        survey_start(&chart->present, navigator->present, mobility);
    chart->islands = ex_islands_new(chart->routes.passage);
    chart->sectors = ex_sectors_new(chart->routes.passage);
    chart->search = ex_search_new(chart->sectors);
    chart->spare_flows = g_ptr_array_new_with_free_func((GDestroyNotify)ex_flow_free);
    return chart;
}

static size_t count_window(const ExFlow *flow)
{
    return (size_t)flow->window.width * flow->window.height;
}

static ExFlow *take_spare(Chart *chart, guint index)
{
    chart->spare_tiles -= count_window(g_ptr_array_index(chart->spare_flows, index));
    return g_ptr_array_steal_index(chart->spare_flows, index);
}

static void chart_free(gpointer data)
{
    Chart *chart = data;

    g_ptr_array_unref(chart->spare_flows);
    ex_search_free(chart->search);
    ex_sectors_free(chart->sectors);
    ex_islands_free(chart->islands);
    g_clear_pointer(&chart->present.passage, ex_passage_free);
    ex_passage_free(chart->routes.passage);
    g_free(chart);
}

static void chart_update(Chart *chart, const ExNavigator *navigator)
{
    if (navigator->present && chart->present.revision != navigator->present->revision)
        survey_update(&chart->present, navigator->present);
    if (chart->routes.revision == navigator->terrain->revision)
        return;

    const ExRect changed = survey_update(&chart->routes, navigator->terrain);
    if (!ex_rect_is_empty(changed)) {
        ex_islands_update(chart->islands, chart->routes.passage, changed);
        ex_sectors_forget(chart->sectors, changed);
        for (guint i = chart->spare_flows->len; i-- > 0;) {
            const ExFlow *flow = g_ptr_array_index(chart->spare_flows, i);

            if (!ex_rect_is_empty(ex_rect_intersect(ex_rect_grow(flow->window, 1), changed)))
                ex_flow_free(take_spare(chart, i));
        }
    }
}

static Chart *get_chart(ExNavigator *navigator, ExMobility mobility)
{
    for (guint i = 0; i < navigator->charts->len; i++) {
        Chart *chart = g_ptr_array_index(navigator->charts, i);

        if (ex_mobility_equal(chart->routes.passage->mobility, mobility)) {
            chart_update(chart, navigator);
            return chart;
        }
    }

    Chart *chart = chart_new(navigator, mobility);
    g_ptr_array_add(navigator->charts, chart);
    return chart;
}

ExNavigator *ex_navigator_new(const ExTerrain *terrain)
{
    ExNavigator *navigator = g_new(ExNavigator, 1);

    *navigator = (ExNavigator){terrain, NULL, g_ptr_array_new_with_free_func(chart_free)};
    return navigator;
}

void ex_navigator_free(ExNavigator *navigator)
{
    g_ptr_array_unref(navigator->charts);
    g_free(navigator);
}

void ex_navigator_set_present(ExNavigator *navigator, const ExTerrain *present)
{
    g_assert(navigator->charts->len == 0);
    navigator->present = present;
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
    return get_chart(navigator, mobility)->routes.passage;
}

const ExPassage *ex_navigator_get_underfoot(ExNavigator *navigator, ExMobility mobility)
{
    const Chart *chart = get_chart(navigator, mobility);

    return navigator->present ? chart->present.passage : chart->routes.passage;
}

void ex_navigator_refresh(ExNavigator *navigator)
{
    for (guint i = 0; i < navigator->charts->len; i++)
        chart_update(g_ptr_array_index(navigator->charts, i), navigator);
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

void ex_navigator_keep_flow(ExNavigator *navigator, ExFlow *flow)
{
    Chart *chart = get_chart(navigator, flow->passage->mobility);

    if (flow->n_tiles < FEWEST_SPARE_TILES) {
        ex_flow_free(flow);
        return;
    }
    g_ptr_array_add(chart->spare_flows, flow);
    chart->spare_tiles += count_window(flow);
    while (chart->spare_flows->len > MOST_SPARE_FLOWS || chart->spare_tiles > MOST_SPARE_TILES)
        ex_flow_free(take_spare(chart, 0));
}

ExFlow *ex_navigator_take_flow(ExNavigator *navigator, ExMobility mobility, ExPoint goal, uint32_t rings)
{
    Chart *chart = get_chart(navigator, mobility);

    for (guint i = chart->spare_flows->len; i-- > 0;) {
        const ExFlow *flow = g_ptr_array_index(chart->spare_flows, i);

        if (ex_point_equal(flow->goal, goal) && flow->rings <= rings)
            return take_spare(chart, i);
    }
    return NULL;
}
