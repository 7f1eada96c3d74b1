/* The adventure's backgrounds, seen from a person's height with the horizon across the middle, and the
 * awning that frames one. */
#pragma once

#include "still.h"

/* `breadth` is that of the view at y = 0. `ground` is optional. */
Shot place_look_north(float breadth, const Material *ground);

/* Stands a feature on each spot, whose z is its size. */
void place_plant(Model *model, void (*build)(Model *model, const Moment *moment), const Vector *spots,
                 gsize count);

#define PLANT(model, name, ...) \
    place_plant(model, build_##name, (const Vector[]){__VA_ARGS__}, \
                sizeof((Vector[]){__VA_ARGS__}) / sizeof(Vector))

Shot compose_gate(Model *model, const void *design);
Shot compose_market(Model *model, const void *design);
Shot compose_shop(Model *model, const void *design);
Shot compose_well(Model *model, const void *design);

Shot compose_awning(Model *model, const void *design);
