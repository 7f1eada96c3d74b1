/* Adds the buildings in view to a frame.
 *
 * A building covers many tiles, so no one depth suits all of it. Each of its pictures is cut into slices
 * along its plan, and each slice is sorted among the other figures by the tiles that it stands on. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* @world says who is inside at @moment. Without one, nobody is. */
void ex_scene_add_buildings(ExFrame *frame, const ExWorld *world, double moment);

/* The same, as if someone were in each. */
void ex_scene_add_interiors(ExFrame *frame);

/* One from outside, as a single figure. */
ExFigure ex_scene_get_building_figure(const ExCampaign *campaign, const ExBuilding *building);
