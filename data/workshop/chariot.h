/* A war chariot, with its pair of horses, its driver and its archer. */
#pragma once

#include "sheet.h"

#define GALLOP_FRAMES 6
#define HALTED_SHOT_FRAMES 3 /* nock, draw and release */

void build_egyptian_chariot(Model *model, const Moment *moment);
