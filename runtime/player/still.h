/* A cutscene's still picture, which covers the view, and its caption. */
#pragma once

#include "player/view.h"
#include "sim/world.h"

typedef struct ExStill ExStill;

/* Borrows @view. */
ExStill *ex_still_new(ExView *view);
void ex_still_free(ExStill *still);

/* @world may be NULL. If it @is_compact, the picture and its caption are a thumbnail in a corner. */
void ex_still_update(ExStill *still, const ExWorld *world, bool is_compact);
