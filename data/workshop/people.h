/* The cast: who wears what, and what they carry. */
#pragma once

#include "sheet.h"

#define ISRAELITE_VARIANTS 4
#define WOMAN_VARIANTS 4
#define WARRIOR_VARIANTS 2
#define SPEARMAN_VARIANTS 2
#define FISHERMAN_VARIANTS 2

void build_israelite(Model *model, const Moment *moment);
void build_israelite_woman(Model *model, const Moment *moment);
void build_israelite_warrior(Model *model, const Moment *moment);
void build_egyptian_spearman(Model *model, const Moment *moment);
void build_elder(Model *model, const Moment *moment);
void build_fisherman(Model *model, const Moment *moment);

/* He stands, and poles a boat along instead of walking. */
void build_boatman(Model *model, const Moment *moment);
