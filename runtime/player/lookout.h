/* How the player looks about in a game: three levels of zoom with an overview below them, following someone,
 * and going to where most is happening. */
#pragma once

#include "player/view.h"
#include "sim/world.h"

enum {
    EX_OVERVIEW = 0,
    EX_NEAREST_LEVEL = 3
};

/* It starts as zeros, but for its view. */
typedef struct {
    ExView *view;
    int64_t followed; /* or EX_NOBODY */
    guint n_pans;     /* the view's, as following began */
    ExCamera close;   /* as it was before the overview; its zoom is 0 outside one */
} ExLookout;

/* The level that is nearest to the view's zoom, which the wheel can leave between two. */
int ex_lookout_get_level(const ExLookout *lookout);

/* @step is 1 to go nearer, or -1. */
bool ex_lookout_can_zoom(const ExLookout *lookout, int step);
void ex_lookout_zoom(ExLookout *lookout, int step);

bool ex_lookout_shows_all(const ExLookout *lookout);

/* Shows the whole map, or goes back to what was in view before. */
void ex_lookout_toggle_overview(ExLookout *lookout);

/* Keeps someone in the middle until the player pans. NULL stops that. */
void ex_lookout_follow(ExLookout *lookout, const ExCharacter *character);

/* Call this for each frame. */
void ex_lookout_keep_up(ExLookout *lookout, const ExWorld *world, double moment);

/* Pans to a tile, unless it is well within the view already. */
void ex_lookout_bring_into_view(ExLookout *lookout, ExPoint tile);

/* Where most is happening. What goes on under the shroud is not given away: one of the player's people stands
 * in for it, and without any this returns false. */
bool ex_lookout_find_hotspot(const ExWorld *world, ExPoint *spot);
void ex_lookout_go_to_hotspot(ExLookout *lookout, const ExWorld *world);
