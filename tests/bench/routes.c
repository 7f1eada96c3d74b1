/* The game's search against libtcod's A* for speed, and against the best routes for length. */
#include "bench/courses.h"
#include "bench/field.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "nav/navigator.h"
#include "schema/plugin.h"

#include <libtcod/path.h>
#include <math.h>

enum {
    MOST_TIMED = 60,
    ROUNDS = 3,
    LEAST_GAIN = 30,
    PREPARED_SIZE = 1024,
    PREPARED_QUERIES = 4,
    MOST_MEAN_EXCESS = 2,
    MOST_EXCESS = 10,
};

#define TCOD_DIAGONAL_COST 1.41F

typedef struct {
    const BenchCourse *course;
    const ExTerrain *terrain;
    ExMobility mobility;
    const ExPassage *passage;
    ExNavigator *navigator;
    TCOD_path_t tcod;
    guint n_timed;
    guint n_tcod_missed;
} Race;

static const ExScenarioQuery *get_timed_query(const Race *race, guint index)
{
    const GArray *queries = race->course->queries;

    return &g_array_index(queries, ExScenarioQuery,
                          (2 * (size_t)index + 1) * queries->len / (2 * race->n_timed));
}

static void forget(gpointer data)
{
    g_clear_pointer(&((Race *)data)->navigator, ex_navigator_free);
}

static void prepare(gpointer data)
{
    Race *race = data;

    race->navigator = ex_navigator_new(race->terrain);
    ex_navigator_prepare(race->navigator, race->mobility);
}

/* So that no round profits from what the one before has left behind. */
static void prepare_afresh(gpointer race)
{
    forget(race);
    prepare(race);
}

static void search(gpointer data)
{
    const Race *race = data;

    for (guint i = 0; i < race->n_timed; i++) {
        const ExScenarioQuery *query = get_timed_query(race, i);
        g_autoptr(GArray) route =
            ex_navigator_find_route(race->navigator, race->mobility, query->from, query->to);
    }
}

static void search_with_tcod(gpointer data)
{
    Race *race = data;

    for (guint i = 0; i < race->n_timed; i++) {
        const ExScenarioQuery *query = get_timed_query(race, i);

        race->n_tcod_missed +=
            !TCOD_path_compute(race->tcod, query->from.x, query->from.y, query->to.x, query->to.y);
    }
}

/* -1 unless the tiles are neighbours, and the step between them is open. */
static inline int find_open_way(const ExPassage *passage, ExPoint from, ExPoint to)
{
    static const int ways[3][3] = {{7, 0, 1}, {6, -1, 2}, {5, 4, 3}};
    const int way =
        ABS(to.x - from.x) > 1 || ABS(to.y - from.y) > 1 ? -1 : ways[to.y - from.y + 1][to.x - from.x + 1];

    return way >= 0 && ex_nav_cell_is_open(ex_passage_at(passage, from), way) ? way : -1;
}

/* libtcod gets the game's rules from the game's own table, so it too cuts no corner and counts slopes. It
 * multiplies by the length of the step itself, and takes 0 for a wall. */
static float weigh_for_tcod(int from_x, int from_y, int to_x, int to_y, void *passage)
{
    const ExPoint from = {from_x, from_y};
    const int way = find_open_way(passage, from, (ExPoint){to_x, to_y});

    if (way < 0)
        return 0;
    return (float)ex_passage_get_cost(passage, ex_passage_at(passage, from), way) /
           (ex_way_is_diagonal(way) ? EX_DIAGONAL_COST : EX_STRAIGHT_COST);
}

/* In the unit of the course's optimal lengths. NAN unless it leads by open steps from the start to the goal.
 */
static double measure(const Race *race, const ExScenarioQuery *query, const GArray *route)
{
    ExPoint at = query->from;
    double cost = 0;

    if (!route || !ex_point_equal(g_array_index(route, ExPoint, 0), at))
        return NAN;
    for (guint i = 1; i < route->len; at = g_array_index(route, ExPoint, i++)) {
        const int way = find_open_way(race->passage, at, g_array_index(route, ExPoint, i));

        if (way < 0)
            return NAN;
        cost += ex_passage_get_cost(race->passage, ex_passage_at(race->passage, at), way);
    }
    return !ex_point_equal(at, query->to) ? NAN : race->course->by_cost ? cost : ex_route_get_length(route);
}

typedef struct {
    guint n_queries;
    guint n_missed;
    double mean_excess; /* these two are percentages */
    double worst_excess;
} Quality;

static Quality judge(const Race *race)
{
    const GArray *queries = race->course->queries;
    Quality quality = {queries->len};

    for (guint i = 0; i < queries->len; i++) {
        const ExScenarioQuery *query = &g_array_index(queries, ExScenarioQuery, i);
        g_autoptr(GArray) route =
            ex_navigator_find_route(race->navigator, race->mobility, query->from, query->to);
        const double length = measure(race, query, route);

        if (isnan(length)) {
            quality.n_missed++;
        } else if (query->optimal_length > 0) {
            const double excess = 100 * (length / query->optimal_length - 1);

            quality.mean_excess += excess;
            quality.worst_excess = MAX(quality.worst_excess, excess);
        }
    }
    quality.mean_excess /= MAX(quality.n_queries - quality.n_missed, 1);
    return quality;
}

/* Over the courses so far. The excesses are those of the worst. */
typedef struct {
    double log_ours, log_tcod;
    Quality quality;
} Totals;

static bool run_course(const ExCampaign *campaign, const BenchCourse *course, Totals *totals, GError **error)
{
    const ExMap *map = course->map;
    g_autoptr(ExTerrain) terrain = ex_terrain_new(campaign, map);
    g_autoptr(ExPassage) passage = ex_passage_new(terrain, bench_get_mobility(campaign));
    Race race = {course, terrain, passage->mobility, passage,
                 .n_timed = MIN(course->queries->len, MOST_TIMED)};
    BenchRunner runners[] = {
        {prepare, &race, forget}, {search, &race, prepare_afresh}, {search_with_tcod, &race}};

    race.tcod =
        TCOD_path_new_using_function(map->width, map->height, weigh_for_tcod, passage, TCOD_DIAGONAL_COST);
    bench_race(runners, G_N_ELEMENTS(runners), ROUNDS, 1);
    const Quality quality = judge(&race);
    TCOD_path_delete(race.tcod);
    forget(&race);

    const double ours_us = runners[1].median_ms * 1000 / race.n_timed;
    const double tcod_us = runners[2].median_ms * 1000 / race.n_timed;
    g_autofree char *what = g_strdup_printf("%s %dx%d, a route", course->name, map->width, map->height);
    bench_print_gain(what, ours_us, "libtcod's A*", tcod_us, "us", BENCH_NO_TARGET);
    bench_print_row("  preparing", runners[0].median_ms, "4 of its routes", PREPARED_QUERIES * tcod_us / 1000,
                    "ms", map->width == PREPARED_SIZE && map->height == PREPARED_SIZE ? 1 : BENCH_NO_TARGET);
    bench_print_note("%u of %u missed; %.2f%% over the best on average, and %.2f%% at worst",
                     quality.n_missed, quality.n_queries, quality.mean_excess, quality.worst_excess);

    totals->log_ours += log(ours_us);
    totals->log_tcod += log(tcod_us);
    totals->quality =
        (Quality){totals->quality.n_queries + quality.n_queries, totals->quality.n_missed + quality.n_missed,
                  MAX(totals->quality.mean_excess, quality.mean_excess),
                  MAX(totals->quality.worst_excess, quality.worst_excess)};
    return race.n_tcod_missed == 0 ||
           ex_fail(error, EX_ERROR_INVALID, "libtcod misses routes on %s, so its time means nothing",
                   course->name);
}

static GPtrArray *get_courses(const ExCampaign *campaign, const char *folder, GError **error)
{
    g_autoptr(ExRegistry) registry = ex_registry_new();

    ex_plugins_add_to_editor(registry);
    return folder ? bench_read_courses(registry, campaign, folder, error)
                  : bench_make_courses(campaign, error);
}

bool bench_routes(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(setting->scratch, "Bench", error);
    g_autoptr(GPtrArray) courses = campaign ? get_courses(campaign, setting->maps, error) : NULL;
    Totals totals = {0};

    if (!courses)
        return false;
    for (guint i = 0; i < courses->len; i++) {
        if (!run_course(campaign, g_ptr_array_index(courses, i), &totals, error))
            return false;
    }

    const Quality quality = totals.quality;
    bench_print_gain("A route, geometric mean", exp(totals.log_ours / courses->len), "libtcod's A*",
                     exp(totals.log_tcod / courses->len), "us", LEAST_GAIN);
    bench_print_share("Routes found", quality.n_queries - quality.n_missed, "all", quality.n_queries, "", 1);
    bench_print_row("Mean excess, on the worst map", quality.mean_excess, "the limit", MOST_MEAN_EXCESS, "%",
                    1);
    bench_print_row("Worst excess", quality.worst_excess, "the limit", MOST_EXCESS, "%", 1);
    return true;
}
