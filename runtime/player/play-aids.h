/* What the editor adds to a game's picture. None of it is part of the world.
 *
 * The game emits "clicked", with an ExPointer, for each click of the main button on the map. If a handler
 * returns TRUE, the click neither selects nor orders. */
#pragma once

#include "player/play.h"

/* @world is the game's, and @moment is as in render/scene.h. */
typedef void (*ExPlayAid)(gpointer data, ExFrame *frame, const ExWorld *world, double moment);

/* Has @draw add to each frame, after those added before it, until it is removed or the game is released.
 * Call ex_view_redraw() when what it draws has changed. */
void ex_play_add_aid(ExPlay *self, ExPlayAid draw, gpointer data);
void ex_play_remove_aid(ExPlay *self, ExPlayAid draw, gpointer data);

/* Draws what the shroud hides, instead of the shroud. */
void ex_play_see_through_shroud(ExPlay *self, bool sees_through);

/* The frontmost character who is drawn at a point of the map, or NULL. */
const ExCharacter *ex_play_pick(ExPlay *self, ExVector point);
