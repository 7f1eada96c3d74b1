#include "player/thumbnail.h"

#define TYPE "jpeg"

char *ex_thumbnail_encode(GdkPixbuf *picture)
{
    const int width = gdk_pixbuf_get_width(picture);
    const int height = gdk_pixbuf_get_height(picture);
    const double scale = MAX((double)EX_THUMBNAIL_WIDTH / width, (double)EX_THUMBNAIL_HEIGHT / height);
    g_autoptr(GdkPixbuf) small =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, CHAR_BIT, EX_THUMBNAIL_WIDTH, EX_THUMBNAIL_HEIGHT);
    g_autofree char *bytes = NULL;
    gsize length = 0;

    gdk_pixbuf_fill(small, 0);
    gdk_pixbuf_composite(picture, small, 0, 0, EX_THUMBNAIL_WIDTH, EX_THUMBNAIL_HEIGHT,
                         (EX_THUMBNAIL_WIDTH - width * scale) / 2, (EX_THUMBNAIL_HEIGHT - height * scale) / 2,
                         scale, scale, GDK_INTERP_BILINEAR, UINT8_MAX);
    if (!gdk_pixbuf_save_to_buffer(small, &bytes, &length, TYPE, NULL, "quality", "80", NULL))
        return NULL;
    return g_base64_encode((const guchar *)bytes, length);
}

/* A size of nothing stops the loader, before a damaged file has it allocate whatever that claims. */
static void check_size(GdkPixbufLoader *loader, int width, int height)
{
    if (width > 4 * EX_THUMBNAIL_WIDTH || height > 4 * EX_THUMBNAIL_HEIGHT)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

GdkTexture *ex_thumbnail_decode(const char *text)
{
    g_autoptr(GdkPixbufLoader) loader = text ? gdk_pixbuf_loader_new_with_type(TYPE, NULL) : NULL;
    gsize length = 0;

    if (!loader)
        return NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), NULL);

    g_autofree guchar *bytes = g_base64_decode(text, &length);
    const bool is_read = length > 0 && gdk_pixbuf_loader_write(loader, bytes, length, NULL);
    if (!gdk_pixbuf_loader_close(loader, NULL) || !is_read || !gdk_pixbuf_loader_get_pixbuf(loader))
        return NULL;
    return gdk_texture_new_for_pixbuf(gdk_pixbuf_loader_get_pixbuf(loader));
}
