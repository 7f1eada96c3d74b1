/* The scenario files of the Moving AI benchmarks: a query for a route on each line. */
#pragma once

#include "content/map.h"

typedef struct {
    ExPoint from, to;
    double optimal_length;
} ExScenarioQuery;

/* Returns an array of ExScenarioQuery, all on @map. A line that is meant for a map of another size adds a
 * warning to @warnings, once. The error names the file and the line. */
GArray *ex_scenario_read(const char *path, const ExMap *map, ExProblems *warnings, GError **error);
