/* The tribe of Levi at its service. */
#pragma once

#include "skeleton.h"

/* White linen and a cap, with a sash in the team's colour. */
void priests_dress(Model *model, const Skeleton *skeleton, Rgb hair);

void build_levite(Model *model, const Moment *moment);

/* He wears the garments of Exodus 28. */
void build_high_priest(Model *model, const Moment *moment);
