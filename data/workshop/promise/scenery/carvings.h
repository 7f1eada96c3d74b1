/* What Egypt cuts into its stone. The signs are ornament, and spell nothing. */
#pragma once

#include "model.h"

/* A sign fills a square of this size. One is centred on x = 0, and one begins at z = 0. */
#define SIGN_SIZE 9.0f

Colour pattern_signs(Colour plain, Vector point);

/* These lie on a wall, whose frame has x along it and z up it. */

/* A striding king, 50 units tall, who faces +x. */
void carving_add_king(Model *model, Transform wall);

/* A god's figure of the same size, who faces -x and holds a staff. */
void carving_add_idol(Model *model, Transform wall);

/* A disc between wings, which reach 24 units each way. */
void carving_add_winged_sun(Model *model, Transform wall);
