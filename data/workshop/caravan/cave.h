/* The cave, and the overlay of its mouth. */
#pragma once

#include "still.h"

Shot compose_cave(Model *model, const void *design);
Shot compose_cave_mouth(Model *model, const void *design);
