/* The cells of picture layers, in clips. A clip has a layer for each that has any in its area. Private to
 * this folder. */
#pragma once

#include "content/picture-layer.h"
#include "document/cargo.h"

#define EX_PICTURES_KEY "layers"

void ex_clip_copy_pictures(ExClip *clip, const ExHaul *haul);
void ex_haul_erase_pictures(ExDocument *document, const ExHaul *haul);

/* Each goes onto the map's layer of the same id, which is added if need be. Empty cells change nothing. */
bool ex_clip_lay_pictures(ExDocument *document, ExCargo *cargo, const ExClip *clip, ExPoint at,
                          GError **error);

/* A layer like @like, without cells, for a map of this height. */
ExPictureLayer *ex_clip_make_layer(const ExPictureLayer *like, int height);
