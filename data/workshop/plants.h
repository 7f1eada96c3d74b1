/* Plants that fit on a tile: bushes, reeds, grass and flowers. */
#pragma once

#include "sheet.h"

void build_bush(Model *model, const Moment *moment);
void build_dry_bush(Model *model, const Moment *moment);
void build_reeds(Model *model, const Moment *moment);
void build_grass_tuft(Model *model, const Moment *moment);
void build_flowers(Model *model, const Moment *moment);
