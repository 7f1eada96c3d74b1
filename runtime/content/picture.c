#include "content/picture.h"

#include "base/limits.h"

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, gpointer data)
{
    ExPoint *size = data;

    *size = (ExPoint){width, height};
    /* A size of nothing makes the loader stop before it allocates. */
    if (MAX(width, height) > EX_MAX_PICTURE_SIZE)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

GdkPixbuf *ex_picture_load(const ExCampaign *campaign, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ex_campaign_read(campaign, path, error);
    g_autoptr(GError) cause = NULL;
    ExPoint size = {0};

    if (!bytes)
        return NULL;

    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &size);
    const bool written = g_bytes_get_size(bytes) == 0 || gdk_pixbuf_loader_write_bytes(loader, bytes, &cause);
    const bool closed = gdk_pixbuf_loader_close(loader, written ? &cause : NULL);
    GdkPixbuf *picture = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;

    if (MAX(size.x, size.y) > EX_MAX_PICTURE_SIZE)
        return ex_fail_null(error, EX_ERROR_LIMIT,
                            _("%s: %d × %d pixels is larger than the limit of %d × %d"), path, size.x, size.y,
                            EX_MAX_PICTURE_SIZE, EX_MAX_PICTURE_SIZE);
    if (!picture)
        return ex_fail_null(error, EX_ERROR_INVALID, "%s: %s", path,
                            cause ? cause->message : _("this is not a picture"));
    return gdk_pixbuf_get_has_alpha(picture) ? g_object_ref(picture)
                                             : gdk_pixbuf_add_alpha(picture, FALSE, 0, 0, 0);
}

GdkPixbuf *ex_picture_load_sheet(const ExCampaign *campaign, const char *path, int columns, int rows,
                                 GError **error)
{
    g_autoptr(GdkPixbuf) sheet = ex_picture_load(campaign, path, error);

    if (sheet && (gdk_pixbuf_get_width(sheet) % columns != 0 || gdk_pixbuf_get_height(sheet) % rows != 0))
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("%s: %d × %d pixels do not divide into %d columns and %d rows"), path,
                            gdk_pixbuf_get_width(sheet), gdk_pixbuf_get_height(sheet), columns, rows);
    return g_steal_pointer(&sheet);
}
