/* Moving a game in play through time. The game emits these signals besides those of play.h:
 *
 *   "after-tick"      after each tick that is played, though not for those that a seek passes over. A handler
 *                     may pause the game, which then stands at that very tick.
 *   "moment-changed"  when it has jumped or been stepped, been paused or gone on, or changed its speed. */
#pragma once

#include "player/play.h"

/* It is the pause that the player's own button makes. */
bool ex_play_is_paused(const ExPlay *self);
void ex_play_set_paused(ExPlay *self, bool is_paused);

/* Pauses, and plays one tick, unless the game is over, has failed or waits for an answer. */
void ex_play_step(ExPlay *self);

/* As a multiple of the usual. Until it is set, it is that of the player's options. */
double ex_play_get_speed(const ExPlay *self);
void ex_play_set_speed(ExPlay *self, double speed);

/* For a game with a history: pauses, and goes to the nearest tick of the run. Nothing is heard on the way. A
 * long seek goes on after this returns, a little in each frame. */
void ex_play_seek(ExPlay *self, uint32_t tick);
bool ex_play_is_seeking(const ExPlay *self);

/* Call this at once after anything else has replaced what is in the world, as a revision does. */
void ex_play_renew_world(ExPlay *self);
