/* Where someone is going, as far as the world has worked that out. This only reads: no field spreads and no
 * route is searched, so looking changes nothing. */
#pragma once

#include "sim/world.h"

/* Both are lists of ExPoint, and empty for someone who is going nowhere. */
typedef struct {
    /* Each tile from its own on, down the field that it follows. Others in its way will turn it aside. */
    GArray *steps;
    /* What it heads for after those: the ends of its later legs, an override's tile, and its goal. */
    GArray *waypoints;
} ExItinerary;

/* Follows at most @most_steps. Someone who is carried has its carrier's. */
ExItinerary ex_itinerary_trace(const ExWorld *world, const ExCharacter *character, guint most_steps);
void ex_itinerary_clear(ExItinerary *itinerary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExItinerary, ex_itinerary_clear)

/* The field that it, or its carrier, follows; NULL if it is not walking or still waits for one. */
const ExFlow *ex_itinerary_get_flow(const ExWorld *world, const ExCharacter *character);
