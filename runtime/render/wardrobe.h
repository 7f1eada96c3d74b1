/* The sheets of the sprites that have been drawn, each of which is loaded once. A sprite is known by what
 * it says, so snapshots of a campaign share its sheets, and may come and go. No GL is needed. */
#pragma once

#include "render/frame.h"
#include "render/sheet.h"

typedef struct ExWardrobe ExWardrobe;

ExWardrobe *ex_wardrobe_new(void);
void ex_wardrobe_free(ExWardrobe *wardrobe);

/* Has a thread load the sheets that the figures of @frame still lack. The campaign must not change until the
 * next call, which must be of ex_wardrobe_collect(). */
void ex_wardrobe_order(ExWardrobe *wardrobe, const ExFrame *frame);

/* Loads those that the thread has not come to, and waits for it. */
void ex_wardrobe_collect(ExWardrobe *wardrobe);

/* For a sprite of the last frame that was ordered. NULL if @sprite is NULL, or could not be loaded. */
const ExSheet *ex_wardrobe_get(const ExWardrobe *wardrobe, const ExSprite *sprite);

void ex_wardrobe_empty(ExWardrobe *wardrobe);
