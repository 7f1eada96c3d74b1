/* What an editor works out from its chapter: the terrain, and the world at tick 0. Private to the editor. */
#pragma once

#include "modes/editor.h"

/* The first forgets what has been worked out from the terrain and the types, and the second the terrain too.
 */
void ex_stage_drop_findings(ExEditor *self);
void ex_stage_drop_terrain(ExEditor *self);

/* The world at tick 0, even if the canvas shows the moment of a play test. NULL without a terrain. */
const ExWorld *ex_stage_get_start(ExEditor *self);

void ex_stage_load_terrain(ExEditor *self, ExForget forget);

/* Lays the buildings and the patches afresh. Returns false if that needs the terrain to be loaded again. */
bool ex_stage_renew_stamps(ExEditor *self);

/* Cuts the selected tiles down to @map, which may be NULL. */
void ex_stage_confine_area(ExEditor *self, const ExMap *map);

/* A hash of all that placing the mission's characters has read of the ground, or 0 if it may have looked
 * further than their own tiles and those next to them. */
uint64_t ex_stage_hash_footing(ExEditor *self);
