/* The shroud over the regions that the player's people have not seen.
 *
 * The regions of a group open and close together. The place's census says who is in them. Looking ahead is
 * shared out over the ticks, a bounded number of characters to each, so it costs the same in any crowd. A
 * world that is only shown, as in the editor, never starts its shroud. */
#pragma once

#include "sim/world.h"

enum {
    EX_SHROUD_LOOK_AHEAD = 3, /* tiles */
    EX_SHROUD_EASING_TICKS = 24,
    /* How long a group stays open on hard, once nobody is in it or looks into it. */
    EX_SHROUD_LINGERING_TICKS = 2 * EX_TICKS_A_SECOND,
};

/* A place with a shroud has one of these for each region, and any other has none. */
typedef struct {
    uint32_t seen;    /* the last tick at which someone was in its group, or looked into it */
    uint32_t settles; /* the tick by which it has eased open or shut */
    uint16_t open;
    uint16_t revealed; /* by a script, so that it stays open */
} ExShroudState;

extern const ExRecord ex_shroud_state_record;
extern const ExEventType ex_revealed_event;
extern const ExEventType ex_covered_event;

static inline bool ex_shroud_is_on(const ExWorld *world)
{
    return world->place->shroud->len > 0;
}

/* The shroud must be on. */
static inline ExShroudState *ex_shroud_get_state(const ExPlace *place, int region)
{
    return &g_array_index(place->shroud, ExShroudState, region);
}

/* Whether the player may not see what is on a tile, which may be anywhere. */
static inline bool ex_shroud_hides(const ExWorld *world, ExPoint tile)
{
    const ExPlace *place = world->place;

    return ex_shroud_is_on(world) &&
           !ex_shroud_get_state(
                place,
                ex_terrain_get_tile(place->terrain, ex_rect_clamp(place->occupancy.extent, tile)).region)
                ->open;
}

/* Covers the place, if its mission and the difficulty ask for that, and surveys it. */
void ex_shroud_start(ExWorld *world);

/* Has everyone look at once, and reports nothing. This is for the start of a game. */
void ex_shroud_survey(ExWorld *world);

bool ex_shroud_restore(const ExWorld *world, ExPlace *place, GError **error);
void ex_shroud_step(ExWorld *world);
bool ex_shroud_is_at_rest(const ExWorld *world);
void ex_shroud_register(ExRegistry *registry);
