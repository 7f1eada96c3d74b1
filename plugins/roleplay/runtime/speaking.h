/* Walking up to someone on the map whose placement opens a location or a dialog. */
#pragma once

#include "roleplay/runtime/location.h"
#include "sim/world.h"

/* What speaking with @character opens, or NULL if nothing. */
const ExRoleplayOpening *ex_roleplay_find_opening(const ExWorld *world, const ExCharacter *character);

void ex_roleplay_speaking_step(ExWorld *world);
void ex_roleplay_speaking_register(ExRegistry *registry);
