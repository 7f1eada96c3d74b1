/* Things that the engine draws in the air: what is shot, and a torch. Each is built round its anchor. */
#pragma once

#include "sheet.h"

#define ARROW_DIRECTIONS 16

void build_arrow(Model *model, const Moment *moment);
void build_sling_stone(Model *model, const Moment *moment);
void build_torch(Model *model, const Moment *moment);
