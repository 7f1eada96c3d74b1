/* Shows the player the marks that objectives ask to be reached. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* Those of objectives that are open and on show, unless a cutscene is playing. */
void ex_destinations_add(ExFrame *frame, const ExWorld *world);
