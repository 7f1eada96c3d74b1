/* The beasts that went up out of Egypt with the stock library's sheep. */
#pragma once

#include "sheet.h"

#define HERD_VARIANTS 2

void build_goat(Model *model, const Moment *moment);
void build_ox(Model *model, const Moment *moment);

/* Its saddle is 24 pixels up. */
void build_donkey(Model *model, const Moment *moment);
