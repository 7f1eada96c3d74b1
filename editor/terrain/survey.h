/* How large each region of a terrain is, and where its middle lies. A survey follows the terrain, and
 * an edit costs it only the tiles that were touched. */
#pragma once

#include "nav/passage.h"

typedef struct ExSurvey ExSurvey;

/* Borrows @terrain. */
ExSurvey *ex_survey_new(const ExTerrain *terrain, ExMobility mobility);
void ex_survey_free(ExSurvey *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSurvey, ex_survey_free)

const ExTerrain *ex_survey_get_terrain(const ExSurvey *self);
ExMobility ex_survey_get_mobility(const ExSurvey *self);

/* The margin does not count. */
guint ex_survey_count_tiles(ExSurvey *self, int region);

/* A tile with room round it, near the centre of what can be stood on in the region. False if nothing can. */
bool ex_survey_find_middle(ExSurvey *self, int region, ExPoint *middle);
