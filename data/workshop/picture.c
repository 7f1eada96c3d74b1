#include "picture.h"

#include "folder.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define ANCHOR_X_KEY "tEXt::Anchor X"
#define ANCHOR_Y_KEY "tEXt::Anchor Y"

/* Rounding to every third level cannot be seen, and makes the files smaller. */
#define LEVEL_STEP 3
#define FAINTEST_ALPHA (0.5f * LEVEL_STEP / 255)

Picture *picture_new(Area area)
{
    const int width = area.right - area.left;
    const int height = area.bottom - area.top;
    Picture *picture = g_malloc0(sizeof(Picture) + sizeof(Pixel) * width * height);

    picture->width = width;
    picture->height = height;
    picture->anchor = (Anchor){-area.left, -area.top};
    return picture;
}

void picture_free(Picture *picture)
{
    g_free(picture);
}

static gboolean contains(const Picture *picture, int x, int y)
{
    return x >= 0 && y >= 0 && x < picture->width && y < picture->height;
}

Pixel picture_get(const Picture *picture, int x, int y)
{
    return contains(picture, x, y) ? picture->pixels[y * picture->width + x] : (Pixel){0};
}

void picture_set(Picture *picture, int x, int y, Pixel pixel)
{
    if (contains(picture, x, y))
        picture->pixels[y * picture->width + x] = pixel;
}

void picture_blend(Picture *picture, int x, int y, Colour colour, float alpha)
{
    if (alpha <= 0)
        return;

    Pixel pixel = picture_get(picture, x, y);
    pixel.alpha = mix(pixel.alpha, 1, alpha);
    pixel.colour = vector_mix(pixel.colour, colour, alpha / pixel.alpha);
    picture_set(picture, x, y, pixel);
}

Area picture_visible_area(const Picture *picture)
{
    Area area = {0};

    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (picture_get(picture, x, y).alpha < FAINTEST_ALPHA)
                continue;
            area.left = MIN(area.left, x - picture->anchor.x);
            area.top = MIN(area.top, y - picture->anchor.y);
            area.right = MAX(area.right, x + 1 - picture->anchor.x);
            area.bottom = MAX(area.bottom, y + 1 - picture->anchor.y);
        }
    }
    return area;
}

Picture *picture_new_grid(const GPtrArray *pictures, int columns, Area cell)
{
    const int width = cell.right - cell.left;
    const int height = cell.bottom - cell.top;
    const int rows = (int)pictures->len / columns;
    Picture *grid =
        picture_new((Area){cell.left, cell.top, cell.left + columns * width, cell.top + rows * height});

    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const Picture *source = g_ptr_array_index(pictures, y / height * columns + x / width);

            picture_set(grid, x, y,
                        picture_get(source, source->anchor.x + cell.left + x % width,
                                    source->anchor.y + cell.top + y % height));
        }
    }
    return grid;
}

static guchar level(float value)
{
    return LEVEL_STEP * lroundf(saturate(value) * 255 / LEVEL_STEP);
}

static GdkPixbuf *layer_to_pixbuf(const Picture *picture, PictureLayer layer)
{
    const gboolean has_alpha = layer == PICTURE_COLOURS;
    GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, has_alpha, 8, picture->width, picture->height);

    for (int y = 0; y < picture->height; y++) {
        guchar *bytes = gdk_pixbuf_get_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);

        for (int x = 0; x < picture->width; x++) {
            const Pixel stored = picture_get(picture, x, y);
            const Pixel pixel = level(stored.alpha) > 0 ? stored : (Pixel){0};
            const Colour colour = has_alpha ? pixel.colour : vector_all(pixel.team);

            *bytes++ = level(colour.x);
            *bytes++ = level(colour.y);
            *bytes++ = level(colour.z);
            if (has_alpha)
                *bytes++ = level(pixel.alpha);
        }
    }
    return pixbuf;
}

gboolean picture_save(const Picture *picture, PictureLayer layer, const char *path, GError **error)
{
    if (!folder_make_for(path, error))
        return FALSE;

    g_autoptr(GdkPixbuf) pixbuf = layer_to_pixbuf(picture, layer);
    g_autofree char *anchor_x = g_strdup_printf("%d", picture->anchor.x);
    g_autofree char *anchor_y = g_strdup_printf("%d", picture->anchor.y);
    return gdk_pixbuf_save(pixbuf, path, "png", error, "compression", "9", ANCHOR_X_KEY, anchor_x,
                           ANCHOR_Y_KEY, anchor_y, NULL);
}

gboolean picture_save_jpeg(const Picture *picture, int quality, const char *path, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = layer_to_pixbuf(picture, PICTURE_COLOURS);
    g_autofree char *setting = g_strdup_printf("%d", quality);

    return folder_make_for(path, error) &&
           gdk_pixbuf_save(pixbuf, path, "jpeg", error, "quality", setting, NULL);
}

gboolean picture_read_anchor(const char *path, Anchor *anchor, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file(path, error);

    if (pixbuf == NULL)
        return FALSE;

    const char *x = gdk_pixbuf_get_option(pixbuf, ANCHOR_X_KEY);
    const char *y = gdk_pixbuf_get_option(pixbuf, ANCHOR_Y_KEY);
    if (x == NULL || y == NULL) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s has lost its anchor; draw it again", path);
        return FALSE;
    }
    *anchor = (Anchor){(int)g_ascii_strtoll(x, NULL, 10), (int)g_ascii_strtoll(y, NULL, 10)};
    return TRUE;
}
