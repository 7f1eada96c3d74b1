/* How the player's options apply to a game. Private to the parts of play.h. */
#pragma once

#include "player/play.h"

/* From now on, the game's view follows them. */
void ex_play_start_options(ExPlay *self);
void ex_play_end_options(ExPlay *self);
void ex_play_apply_options(ExPlay *self);

/* How many times as fast as usual its time passes. */
double ex_play_get_usual_speed(const ExPlay *self);
