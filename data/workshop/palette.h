/* Saves pictures as indexed PNG files, which are a third of the size. Characters, who have most of the
 * frames in a library and few colours each, are stored this way. */
#pragma once

#include "picture.h"

/* As picture_save(), with the layer cut down to a palette of its own. */
gboolean palette_save(const Picture *picture, PictureLayer layer, int colours, const char *path,
                      GError **error);
