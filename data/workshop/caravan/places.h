/* The adventure's backgrounds, seen from a person's height with the horizon across the middle, and the
 * overlays that frame them. */
#pragma once

#include "still.h"

Shot compose_gate(Model *model, const void *design);
Shot compose_market(Model *model, const void *design);
Shot compose_shop(Model *model, const void *design);
Shot compose_well(Model *model, const void *design);
Shot compose_cave(Model *model, const void *design);

Shot compose_awning(Model *model, const void *design);
Shot compose_cave_mouth(Model *model, const void *design);
