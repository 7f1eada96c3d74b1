/* The creatures of the wilderness. */
#pragma once

#include "sheet.h"

#define WINGBEAT_FRAMES 4

void build_lion(Model *model, const Moment *moment);
void build_serpent(Model *model, const Moment *moment);
void build_quail(Model *model, const Moment *moment);
