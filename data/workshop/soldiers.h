/* Those who fight on foot, and the crew of a chariot. */
#pragma once

#include "skeleton.h"

#define WARRIOR_VARIANTS 2
#define SPEARMAN_VARIANTS 2

/* The broad collar of bronze and faience, painted on whatever covers the chest. */
void soldiers_paint_collar(Part *chest);

/* A quiver, and a bow in the left hand. */
void soldiers_add_archery(Model *model, const Skeleton *skeleton);

void build_israelite_warrior(Model *model, const Moment *moment);
void build_israelite_archer(Model *model, const Moment *moment);
void build_israelite_slinger(Model *model, const Moment *moment);
void build_egyptian_spearman(Model *model, const Moment *moment);
void build_egyptian_archer(Model *model, const Moment *moment);
void build_amalekite(Model *model, const Moment *moment);

/* He stands with his hands out for the reins, until he dies. */
void build_charioteer(Model *model, const Moment *moment);
