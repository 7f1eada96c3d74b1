/* Putting characters on the map. */
#pragma once

#include "sim/world.h"

/* Places everyone that a mission's file lists: first those who stand alone, then the crowds round them. */
void ex_spawn_mission(ExWorld *world, const ExFile *file, ExProblems *problems);

/* Places one of them, or one crowd, whose ids start at @first_id. */
bool ex_spawn_placement(ExWorld *world, const ExPlacement *placement, int64_t first_id, GError **error);

/* What a placement makes of those of one of its types, once its references are looked up. */
typedef struct {
    const ExCharacterType *type;
    const ExTeam *team; /* or NULL */
    uint8_t affiliation;
    uint8_t conditions;
} ExOutset;

/* @index is as for ex_placement_get_type(). */
bool ex_spawn_resolve(const ExCampaign *campaign, const ExPlacement *placement, int index, ExOutset *outset,
                      GError **error);

/* Sets aside ids for @count characters that a script makes. Returns the first, or 0. */
int64_t ex_spawn_reserve_ids(ExWorld *world, int count, GError **error);

/* Fails unless someone could walk in from the tile of the margin that @placement names. */
bool ex_spawn_check_margin(const ExWorld *world, const ExPlacement *placement, GError **error);

/* Puts someone on that tile, which must be free. */
ExCharacter *ex_spawn_in_margin(ExWorld *world, const ExPlacement *placement, int64_t id, GError **error);

void ex_spawning_register(ExRegistry *registry);
