/* One place in the world: a chapter's map, and everyone on it. One character holds each tile. */
#pragma once

#include "base/grid.h"
#include "nav/navigator.h"
#include "sim/character.h"

enum {
    EX_WHEEL_TICKS = 64
};

/* Where some characters are going. Those who share a goal share a flow field and a camp. */
typedef struct {
    uint32_t members; /* 0 if the slot is free */
    int16_t x, y;
    uint16_t step;
    uint16_t swims;
} ExGoal;

typedef struct {
    ExNode node;
    char *id; /* of the chapter */
    char *map;
    GArray *characters;
    GArray *goals;
    GPtrArray *names;

    /* Rebuilt from the above by ex_place_restore(). Without a map, a place has none of the first three. */
    ExTerrain *terrain;
    ExNavigator *navigator;
    ExGrid *occupants;             /* 1 + a slot in characters */
    GArray *by_id;                 /* the same, in an open-addressed table */
    GArray *wheel[EX_WHEEL_TICKS]; /* the slots of walkers, by the tick at which they wake */
    guint n_walking;
    uint32_t last_step_end; /* of anyone */
} ExPlace;

extern const ExRecord ex_place_record;

/* Builds the indexes, and fails if the described fields contradict the campaign or each other. */
bool ex_place_restore(ExPlace *place, const ExCampaign *campaign, GError **error);

static inline ExCharacter *ex_place_get_character(const ExPlace *place, guint slot)
{
    return &g_array_index(place->characters, ExCharacter, slot);
}

static inline guint ex_place_get_slot(const ExPlace *place, const ExCharacter *character)
{
    return (guint)(character - ex_place_get_character(place, 0));
}

static inline ExCharacter *ex_place_get_occupant(const ExPlace *place, ExPoint at)
{
    const uint32_t occupant = ex_grid_get(place->occupants, at);

    return occupant ? ex_place_get_character(place, occupant - 1) : NULL;
}

ExCharacter *ex_place_find_character(const ExPlace *place, int64_t id, GError **error);

/* NULL for someone without a name. */
const char *ex_place_get_name(const ExPlace *place, int64_t id);

/* Its tile must be free. Pointers to other characters do not survive this. */
void ex_place_add_character(ExPlace *place, const ExCharacter *character);

/* Has a walker decide again at the tick @wake. */
void ex_place_schedule(ExPlace *place, ExCharacter *character, uint32_t wake);
