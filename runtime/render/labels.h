/* Draws a frame's labels. Pango lays each out once, in whatever script it is, and it is kept as a texture. */
#pragma once

#include "render/frame.h"
#include "render/toolbox.h"

typedef struct ExLabelCache ExLabelCache;

ExLabelCache *ex_label_cache_new(ExToolbox *toolbox);
void ex_label_cache_free(ExLabelCache *cache);

void ex_label_cache_draw(ExLabelCache *cache, const ExFrame *frame);
