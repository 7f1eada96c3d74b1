#include "content/picture.h"

#include "base/limits.h"

typedef struct {
    int limit;
    ExPoint size;
    int n_rows_decoded;
} Progress;

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
    progress->size = (ExPoint){width, height};
    /* A size of nothing makes the loader stop before it allocates. */
    if (MAX(width, height) > progress->limit)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static void on_area_updated(GdkPixbufLoader *loader, int x, int y, int width, int height, Progress *progress)
{
    progress->n_rows_decoded += height;
}

/* On closing, these two loaders make up the rows that a file lacks, and report nothing. A file of under
 * 4 KiB is not decoded until then, and so passes. */
static bool is_cut_short(GdkPixbufLoader *loader, const Progress *progress)
{
    GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
    g_autofree char *name = format ? gdk_pixbuf_format_get_name(format) : NULL;

    return name && g_strv_contains((const char *[]){"jpeg", "bmp", NULL}, name) &&
           progress->n_rows_decoded < progress->size.y;
}

GdkPixbuf *ex_picture_decode(GBytes *bytes, int limit, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_autoptr(GError) cause = NULL;
    Progress progress = {limit};

    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &progress);
    g_signal_connect(loader, "area-updated", G_CALLBACK(on_area_updated), &progress);
    const bool written = g_bytes_get_size(bytes) == 0 || gdk_pixbuf_loader_write_bytes(loader, bytes, &cause);
    const bool cut_short = is_cut_short(loader, &progress);
    const bool closed = gdk_pixbuf_loader_close(loader, written ? &cause : NULL);
    GdkPixbuf *picture = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;

    if (MAX(progress.size.x, progress.size.y) > limit)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("%d × %d pixels is larger than the limit of %d × %d"),
                            progress.size.x, progress.size.y, limit, limit);
    if (!picture)
        return ex_fail_null(error, EX_ERROR_INVALID, "%s",
                            cause ? cause->message : _("this is not a picture"));
    if (cut_short)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the file ends too soon"));
    return gdk_pixbuf_get_has_alpha(picture) ? g_object_ref(picture)
                                             : gdk_pixbuf_add_alpha(picture, FALSE, 0, 0, 0);
}

GdkPixbuf *ex_picture_load(const ExCampaign *campaign, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ex_campaign_read(campaign, path, error);
    GdkPixbuf *picture = bytes ? ex_picture_decode(bytes, EX_MAX_PICTURE_SIZE, error) : NULL;

    if (bytes && !picture)
        g_prefix_error(error, "%s: ", path);
    return picture;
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
