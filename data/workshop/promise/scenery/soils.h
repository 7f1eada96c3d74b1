/* The grounds of the journey that the desert library lacks, from the Nile's banks to Canaan's pastures. */
#pragma once

#include "patch.h"

void paint_silt(Patch *patch);
void paint_field(Patch *patch);
void paint_seabed(Patch *patch);
void paint_granite(Patch *patch);
void paint_basalt(Patch *patch);
void paint_meadow(Patch *patch);
