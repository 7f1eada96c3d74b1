/* The cave, the overlay of its mouth, and its opening in a cliff on the map. */
#pragma once

#include "still.h"

Shot compose_cave(Model *model, const void *design);
Shot compose_cave_mouth(Model *model, const void *design);
Shot compose_cave_opening(Model *model, const void *design);
