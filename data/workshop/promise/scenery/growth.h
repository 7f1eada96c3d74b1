/* What covers the ground tile by tile: papyrus, wheat, the corals of the sea's bed, and manna. */
#pragma once

#include "sheet.h"

#define CORAL_VARIANTS 6
#define GLITTER_FRAMES 6

void build_papyrus(Model *model, const Moment *moment);
void build_wheat(Model *model, const Moment *moment);
void build_coral(Model *model, const Moment *moment);
void build_manna(Model *model, const Moment *moment);
