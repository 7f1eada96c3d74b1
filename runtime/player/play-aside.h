/* Lending the view of a game in play to someone else for a while. The game keeps its selection, its speed and
 * its dialogue log, but neither shows nor sounds anything, and does not look at its world. */
#pragma once

#include "player/play.h"

/* Its owner then gives the view a new driver. */
void ex_play_set_aside(ExPlay *self);

/* The world may have been revised meanwhile. */
void ex_play_take_up(ExPlay *self);
