/* Those whom Israel meets, other than in battle. */
#pragma once

#include "sheet.h"

#define EGYPTIAN_VARIANTS 2

#define LAPIS 0x2444a4
#define CHIEFTAIN_INDIGO 0x34386c
#define CHIEFTAIN_ORANGE 0xe07c28

/* How far a chieftain's legs may hang below his seat, in pixels. */
#define ASTRIDE_HOVER 18

void build_pharaoh(Model *model, const Moment *moment);

/* A man and a woman of the town. */
void build_egyptian(Model *model, const Moment *moment);

/* He rides astride, so his riding sheet must hover by ASTRIDE_HOVER. */
void build_chieftain(Model *model, const Moment *moment);

/* A man in shining white with a drawn sword, as in Numbers 22:23. */
void build_angel(Model *model, const Moment *moment);
