/* What a saved game keeps of the player's side of a game: the view, the selection and a pause. */
#pragma once

#include "player/play.h"
#include "session/save-file.h"

void ex_play_note_outlook(ExPlay *self, ExOutlook *outlook);

/* A game that was saved without a view gets its opening one. */
void ex_play_restore_outlook(ExPlay *self, const ExOutlook *outlook);

/* For a game that has just begun: if the player commands only one character, that one is selected. */
void ex_play_select_lone_hero(ExPlay *self);

/* As ex_view_photograph(), unless a plugin has a placard. */
GdkPixbuf *ex_play_photograph(ExPlay *self);
