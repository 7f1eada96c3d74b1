/* The sounds that go on: those placed on the map, those of the weather, and those of actions that loop. */
#pragma once

#include "audio/effects.h"
#include "sim/world.h"

typedef struct ExAmbience ExAmbience;

ExAmbience *ex_ambience_new(ExShelf *shelf, ExEffects *effects);
void ex_ambience_free(ExAmbience *ambience);

/* Keeps @sound going for as long as the character's action does. False if it is not that action's sound. */
bool ex_ambience_attach(ExAmbience *ambience, const ExWorld *world, int64_t character, const ExSound *sound);

/* The game has jumped, so the actions that loop have to be looked for. */
void ex_ambience_lose_track(ExAmbience *ambience);

void ex_ambience_update(ExAmbience *ambience, const ExWorld *world, const ExCamera *camera, double seconds);
