/* Boats, which are drawn from the waterline up. */
#pragma once

#include "sheet.h"

void build_boat(Model *model, const Moment *moment);
