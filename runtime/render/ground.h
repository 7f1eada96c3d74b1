/* The ground, drawn from a cache of baked chunks. A frame costs what is on the screen, and an edit
 * costs what it touches, whatever the size of the map. */
#pragma once

#include "render/baker.h"
#include "render/frame.h"

typedef struct ExGroundCache ExGroundCache;

ExGroundCache *ex_ground_cache_new(ExToolbox *toolbox);
void ex_ground_cache_free(ExGroundCache *cache);

/* Forgets every chunk. */
void ex_ground_cache_reset(ExGroundCache *cache, bool pictures_too);

/* Bakes what the frame needs. Returns false if some chunks were left out of date, or stood in for by others.
 * What a patch has changed may be blurred, but is never out of date. */
bool ex_ground_cache_prepare(ExGroundCache *cache, const ExFrame *frame);

/* Draws what was prepared. */
void ex_ground_cache_draw(ExGroundCache *cache, const ExFrame *frame);
