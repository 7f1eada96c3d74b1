/* Shows the player the marks that objectives ask to be reached. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* The ExRect of each objective that is open and on show, unless a cutscene is playing. */
GArray *ex_destinations_list(const ExWorld *world);

/* Outlines them. */
void ex_destinations_add(ExFrame *frame, const ExWorld *world);
