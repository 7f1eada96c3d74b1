/* Those who bar the way beyond the Jordan. */
#pragma once

#include "sheet.h"

#define AMORITE_SKIN 0xc89060
#define AMORITE_WINE 0x6c2038
#define KING_PURPLE 0x5c2078
#define GIANT_SKIN 0xb47c54
#define GIANT_HAIR 0x3c2014

void build_amorite_spearman(Model *model, const Moment *moment);
void build_amorite_archer(Model *model, const Moment *moment);
void build_king(Model *model, const Moment *moment);
void build_giant(Model *model, const Moment *moment);
