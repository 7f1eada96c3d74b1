/* Plays the music that a place asks for, fading from each piece to the next. */
#pragma once

#include "audio/shelf.h"
#include "sim/world.h"

typedef struct ExJukebox ExJukebox;

ExJukebox *ex_jukebox_new(ExShelf *shelf);
void ex_jukebox_free(ExJukebox *jukebox);

/* After a jump, takes a piece that plays once to where it has got to in @world. */
void ex_jukebox_catch_up(ExJukebox *jukebox, const ExWorld *world);

void ex_jukebox_update(ExJukebox *jukebox, const ExWorld *world, double gain, double seconds);
