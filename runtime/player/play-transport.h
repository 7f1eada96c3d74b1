/* Moving a game in play through time. The game emits these signals besides those of play.h:
 *
 *   "after-tick"      after each tick that is played, though not for those that a seek passes over. A handler
 *                     may pause the game, which then stands at that very tick.
 *   "moment-changed"  when it has jumped or been stepped, been paused or gone on, changed its speed, or
 *                     come to the end of its future.
 *   "branched"        when its future has been dropped, with how many ticks and orders that had, as guints.
 */
#pragma once

#include "player/play.h"

/* It is the pause that the player's own button makes. */
bool ex_play_is_paused(const ExPlay *self);
void ex_play_set_paused(ExPlay *self, bool is_paused);

/* Pauses, and plays one tick, unless the game is over, has failed or waits for an answer. */
void ex_play_step(ExPlay *self);

/* As a multiple of the usual. It is that of the player's options until it is set, and again once they change.
 */
double ex_play_get_speed(const ExPlay *self);
void ex_play_set_speed(ExPlay *self, double speed);

/* The same, or less if the machine has lately fallen well short of it. */
double ex_play_get_reached_speed(const ExPlay *self);

/* Call this at once after anything else has replaced what is in the world, as a revision does. */
void ex_play_renew_world(ExPlay *self);

/* Whether it has a history, and playing on does again what was done before. */
bool ex_play_is_in_past(const ExPlay *self);

/* The rest is for a game with a history. */

/* Pauses, and goes to the nearest tick of the run. Nothing is heard on the way. A long seek goes on after
 * this returns, a little in each frame, and the player can do nothing in the game meanwhile. */
void ex_play_seek(ExPlay *self, uint32_t tick);
bool ex_play_is_seeking(const ExPlay *self);

/* The tick that it is at, or that a seek is bound for. */
uint32_t ex_play_get_destination(const ExPlay *self);
double ex_play_get_seek_fraction(const ExPlay *self);

/* The game stays where the seek has got to. */
void ex_play_cancel_seek(ExPlay *self);

/* Drops the future, as an order would. */
void ex_play_take_over(ExPlay *self);
