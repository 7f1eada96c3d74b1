/* A camp: a game that is only scrolled and watched. It has no panels, takes no orders and never ends in a
 * card. Of the requests in play.h it makes only EX_PLAY_REQUEST_EXIT, for Esc. Enter concludes it with
 * EX_CONCLUSION_GO_ON. */
#pragma once

#include "player/play.h"

/* As ex_play_new(). */
ExPlay *ex_play_new_camp(ExView *view, ExSession *session);
