/* Saves pictures as indexed PNG files, which are a third of the size. Sprites, which have few colours each,
 * are stored this way. */
#pragma once

#include "picture.h"

/* As picture_save(), with the layer cut down to a palette of its own. */
gboolean palette_save(const Picture *picture, PictureLayer layer, int colours, const char *path,
                      GError **error);
