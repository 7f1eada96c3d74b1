/* The small picture in a saved game's label. */
#pragma once

#include <gtk/gtk.h>

enum {
    EX_THUMBNAIL_WIDTH = 384,
    EX_THUMBNAIL_HEIGHT = 216
};

/* The middle of @picture, as a JPEG in base64. Any thread may call it. */
char *ex_thumbnail_encode(GdkPixbuf *picture);

/* NULL if @text is, or if it holds no such picture. */
GdkTexture *ex_thumbnail_decode(const char *text);
