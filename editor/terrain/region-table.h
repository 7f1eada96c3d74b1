/* The region-to-region table: the tile that a trip from one region to another heads for. It is worked out
 * when it is asked for, and only a designer's overrides are ever stored. */
#pragma once

#include "nav/navigator.h"
#include "terrain/survey.h"

/* The tile at which the route between the regions' middles leaves @from, for the survey's walker. False if
 * there is no route. */
bool ex_region_table_compute(ExSurvey *survey, ExNavigator *navigator, int from, int to, ExPoint *via);

/* The same, unless an override replaces it. */
bool ex_region_table_look_up(ExSurvey *survey, ExNavigator *navigator, int from, int to, ExPoint *via);
