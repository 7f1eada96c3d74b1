/* Draws figures from one texture, into which each cell is put when it is first wanted: trimmed,
 * shrunk to suit the zoom and dyed in its team's colour, so that drawing it is a plain copy. */
#pragma once

#include "render/frame.h"
#include "render/toolbox.h"
#include "render/wardrobe.h"

typedef struct ExAtlas ExAtlas;

/* Borrows both. */
ExAtlas *ex_atlas_new(ExToolbox *toolbox, const ExWardrobe *wardrobe);
void ex_atlas_free(ExAtlas *atlas);

/* Forgets every cell. */
void ex_atlas_reset(ExAtlas *atlas);

void ex_atlas_draw_shadows(ExAtlas *atlas, const ExFrame *frame);

/* Those of the frame's list from @first up to, but without, @end. */
void ex_atlas_draw_figures(ExAtlas *atlas, const ExFrame *frame, guint first, guint end);
