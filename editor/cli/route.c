#include "base/program.h"
#include "cli/cli.h"
#include "cli/scenario.h"
#include "nav/navigator.h"

#include <math.h>

/* Lengths have eight decimals, as in scenario files, and times are to the microsecond. */
#define LENGTH_SCALE 1e8
#define TIME_SCALE 1e3

static ExValue *new_rounded(double number, double scale)
{
    return ex_value_new_number(round(number * scale) / scale);
}

/* NAN if there is no route. */
static double measure_route(ExNavigator *navigator, ExMobility mobility, const ExScenarioQuery *query)
{
    g_autoptr(GArray) route = ex_navigator_find_route(navigator, mobility, query->from, query->to);

    return route ? ex_route_get_length(route) : NAN;
}

static ExValue *answer(const ExTerrain *terrain, ExMobility mobility, const GArray *queries)
{
    g_autofree double *found = g_new(double, queries->len);

    const double start_ms = ex_program_processor_ms();
    g_autoptr(ExNavigator) navigator = ex_navigator_new(terrain);
    ex_navigator_prepare(navigator, mobility);

    const double prepared_ms = ex_program_processor_ms();
    for (guint i = 0; i < queries->len; i++)
        found[i] = measure_route(navigator, mobility, &g_array_index(queries, ExScenarioQuery, i));

    const double searched_ms = ex_program_processor_ms();
    ExValue *result = ex_value_new_object();
    ExValue *lengths = ex_value_new_list();
    for (guint i = 0; i < queries->len; i++)
        ex_value_append(lengths, isnan(found[i]) ? ex_value_new_null() : new_rounded(found[i], LENGTH_SCALE));
    ex_value_add(result, "lengths", lengths);
    ex_value_add(result, "prepare_ms", new_rounded(prepared_ms - start_ms, TIME_SCALE));
    ex_value_add(result, "search_ms", new_rounded(searched_ms - prepared_ms, TIME_SCALE));
    return result;
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *type_id = NULL;
    const GOptionEntry options[] = {
        {"type", 0, 0, G_OPTION_ARG_STRING, &type_id,
         N_("Find the routes of this character type; otherwise of “israelite”"), N_("ID")},
        {NULL},
    };
    g_autoptr(ExCampaign) campaign =
        ex_cli_parse(&ex_cli_route, options, argv, 3, 3, error) ? ex_cli_open((*argv)[1], error) : NULL;

    if (!campaign)
        return false;

    const ExCharacterType *type =
        ex_campaign_find(campaign, &ex_character_type_record, type_id ? type_id : "israelite", error);
    const ExMission *mission =
        type ? ex_campaign_find(campaign, &ex_mission_record, (*argv)[2], error) : NULL;
    const ExMap *map = mission ? ex_campaign_find(campaign, &ex_map_record, mission->map, error) : NULL;
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(GArray) queries = map ? ex_scenario_read((*argv)[3], map, warnings, error) : NULL;
    ex_cli_print_problems(warnings);
    if (!queries)
        return false;

    g_autoptr(ExTerrain) terrain = ex_terrain_new_for_mission(campaign, map, mission);
    g_autoptr(ExValue) result = answer(terrain, ex_mobility_of(type), queries);
    ex_cli_print_json(result);
    return true;
}

const ExCliCommand ex_cli_route = {
    "route", N_("CAMPAIGN CHAPTER SCEN_FILE"),
    N_("Finds a route for each query of a Moving AI scenario, and prints their lengths as JSON."), run};
