/* What an edit of the content does to characters who are in play, and no rule does: they vanish, or are
 * suddenly somewhere else. */
#pragma once

#include "sim/world.h"

/* Takes the characters with some int64_t ids out of the world, and their corpses, as if they had never been
 * in it. Pointers to characters do not survive this. */
void ex_upheaval_dismiss(ExWorld *world, const GArray *ids);

/* Ends whatever carrying someone is part of. */
void ex_upheaval_unload(ExWorld *world, ExCharacter *character);

/* Puts someone on the free tile nearest to @at on which they can stand, and they go on from there with what
 * they were doing. Returns false if there is none. */
bool ex_upheaval_move_near(ExWorld *world, ExCharacter *character, ExPoint at);

/* Does the same to some members of a @crowd, by spreading them over its area. They hold tiles. */
bool ex_upheaval_spread(ExWorld *world, const GPtrArray *members, const ExPlacement *crowd, GError **error);

/* @team is as in ExCharacter. Nothing else of the character changes. */
void ex_upheaval_change_team(ExWorld *world, ExCharacter *character, uint16_t team);
