/* One character carrying another: a load on someone's shoulders, or a rider on a mount. The one who is
 * carried holds no tile, and has its carrier's position. A rider's orders to move go to its mount. */
#pragma once

#include "sim/world.h"

/* Whether it neither carries nor is carried. */
static inline bool ex_carrying_is_free(const ExWorld *world, const ExCharacter *character)
{
    return ex_world_get_conduct(world, character)->partner == EX_NOBODY;
}

/* Its load or its carrier, or NULL. */
ExCharacter *ex_carrying_get_partner(const ExWorld *world, const ExCharacter *character);

/* NULL unless it is a mount. */
ExCharacter *ex_carrying_get_rider(const ExWorld *world, const ExCharacter *character);

/* Who moves when a character is told to: itself, or its mount. NULL for a load. */
ExCharacter *ex_carrying_get_mover(const ExWorld *world, ExCharacter *character);

/* Both are free, and hold tiles. */
void ex_carrying_lift(ExWorld *world, ExCharacter *carrier, ExCharacter *load, bool rides);

/* The same from any distance, for a mission or a script. It rides if its type can. */
bool ex_carrying_load(ExWorld *world, int64_t carrier, int64_t load, GError **error);

/* Returns false if no tile beside the carrier will do. */
bool ex_carrying_put_down(ExWorld *world, ExCharacter *carrier);

/* Frees the character with an id, if there is one, from a partner who has died. */
void ex_carrying_bereave(ExWorld *world, int64_t id);

bool ex_carrying_check(const ExPlace *place, GError **error);
void ex_carrying_step(ExWorld *world);
void ex_carrying_register(ExRegistry *registry);
