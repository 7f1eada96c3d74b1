/* Pharaoh's works. All but the obelisk are buildings, and follow their plans in types/land.json. */
#pragma once

#include "sheet.h"

void build_pylon(Model *model, const Moment *moment);
void build_pyramid(Model *model, const Moment *moment);
void build_egyptian_tomb(Model *model, const Moment *moment);
void build_colossus(Model *model, const Moment *moment);
void build_throne(Model *model, const Moment *moment);
void build_obelisk(Model *model, const Moment *moment);
