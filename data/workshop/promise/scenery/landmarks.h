/* Rock, as it stands in the mountains and as people set it up. */
#pragma once

#include "sheet.h"

#define CRAG_VARIANTS 6

/* A rough stone that stays within about `radii` of its frame. */
Part *landmark_add_stone(Model *model, Transform frame, Vector radii, int seed);

void build_crag(Model *model, const Moment *moment);
void build_cairn(Model *model, const Moment *moment);
void build_boundary_stone(Model *model, const Moment *moment);

/* These two are buildings. */
void build_horeb_rock(Model *model, const Moment *moment);
void build_memorial(Model *model, const Moment *moment);
