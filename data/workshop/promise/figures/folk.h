/* More of the people of Israel, to mix with the stock library's. */
#pragma once

#include "sheet.h"

#define CHILD_VARIANTS 4
#define OLD_WOMAN_VARIANTS 2
#define DANCER_VARIANTS 2

#define SCOUT_CLOAK 0x5c6440
#define OLD_WOMAN_SHAWL 0x46506c

/* Boys and girls by turns. */
void build_child(Model *model, const Moment *moment);
void build_old_woman(Model *model, const Moment *moment);
void build_dancer(Model *model, const Moment *moment);
void build_scout(Model *model, const Moment *moment);
