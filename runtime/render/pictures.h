/* Draws a map's picture layers, and the ghosts of tiles.
 *
 * All the layers under the characters are drawn as one set of pages (page.h), and so are all those over them.
 * A frame therefore costs the same at any zoom and with any number of layers. A page is composed again only
 * when its hash has changed, so nobody need say what has been edited. */
#pragma once

#include "render/frame.h"
#include "render/toolbox.h"

typedef struct ExPictureCache ExPictureCache;

typedef enum {
    EX_PICTURES_UNDER,
    EX_PICTURES_OVER,
    EX_PICTURES_GHOSTS,
} ExPictures;

ExPictureCache *ex_picture_cache_new(ExToolbox *toolbox);
void ex_picture_cache_free(ExPictureCache *cache);
void ex_picture_cache_reset(ExPictureCache *cache, bool sheets_too);

void ex_picture_cache_begin_frame(ExPictureCache *cache);

/* Returns false if a hurried frame had no time for some pages. */
bool ex_picture_cache_draw(ExPictureCache *cache, const ExFrame *frame, ExPictures which);
