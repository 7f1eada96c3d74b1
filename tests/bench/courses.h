/* Maps to find routes on, with queries whose best answers are known. */
#pragma once

#include "cli/scenario.h"
#include "content/campaign.h"
#include "schema/registry.h"

typedef struct {
    char *name;
    ExMap *map;
    GArray *queries; /* ExScenarioQuery */
    bool by_cost;    /* their optimal lengths are the game's costs, which count slopes, and not tiles */
} BenchCourse;

/* Each returns an array of BenchCourse *. */

/* Rooms, a maze, scattered obstacles, a city and a landscape. */
GPtrArray *bench_make_courses(const ExCampaign *campaign, GError **error);

/* Each NAME.map in @folder, with NAME.map.scen or NAME.scen. */
GPtrArray *bench_read_courses(const ExRegistry *registry, const ExCampaign *campaign, const char *folder,
                              GError **error);
