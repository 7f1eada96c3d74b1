/* The panel that shows the line being spoken, with its speaker's name and portrait. */
#pragma once

#include "player/view.h"
#include "sim/world.h"

typedef struct ExCaption ExCaption;

/* Borrows both. */
ExCaption *ex_caption_new(ExView *view, const ExWorld *world);
void ex_caption_free(ExCaption *caption);

void ex_caption_update(ExCaption *caption);
