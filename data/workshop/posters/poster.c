#include "poster.h"

#include "folder.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define JPEG_QUALITY "86"

static guint32 *locate(cairo_surface_t *surface, int x, int y)
{
    return (guint32 *)cairo_image_surface_get_data(surface) +
           (size_t)y * (size_t)cairo_image_surface_get_width(surface) + x;
}

static guint32 to_byte(float value)
{
    return (guint32)lroundf(saturate(value) * 0xff);
}

void poster_set_pixel(cairo_surface_t *poster, int x, int y, Colour colour)
{
    *locate(poster, x, y) =
        0xffU << 24 | to_byte(colour.x) << 16 | to_byte(colour.y) << 8 | to_byte(colour.z);
}

void poster_set_ink(cairo_t *cr, Rgb colour, float opacity)
{
    const Colour ink = colour_from_rgb(colour);

    cairo_set_source_rgba(cr, ink.x, ink.y, ink.z, opacity);
}

void poster_add_glow(cairo_t *cr, Vector centre, float radius, Rgb colour, float strength)
{
    const Colour light = colour_from_rgb(colour);
    cairo_pattern_t *glow = cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius);

    for (int i = 0; i <= 8; i++)
        cairo_pattern_add_color_stop_rgba(glow, i / 8.0, light.x, light.y, light.z,
                                          strength * powf(1 - i / 8.0f, 2));
    cairo_set_source(cr, glow);
    cairo_arc(cr, centre.x, centre.y, radius, 0, FULL_TURN);
    cairo_fill(cr);
    cairo_pattern_destroy(glow);
}

void poster_trace(cairo_t *cr, const Vector *points, size_t count)
{
    cairo_move_to(cr, points[0].x, points[0].y);
    for (size_t i = 1; i + 1 < count; i++) {
        const Vector next = vector_mix(points[i], points[i + 1], 0.5f);

        cairo_curve_to(cr, points[i].x, points[i].y, points[i].x, points[i].y, next.x, next.y);
    }
    cairo_line_to(cr, points[count - 1].x, points[count - 1].y);
}

cairo_surface_t *poster_load_sheet(const char *data, const Cutout *cutout, Colour light, GError **error)
{
    g_autofree char *path = g_build_filename(data, cutout->path, NULL);
    g_autoptr(cairo_surface_t) loaded = cairo_image_surface_create_from_png(path);

    if (cairo_surface_status(loaded) != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", path,
                    cairo_status_to_string(cairo_surface_status(loaded)));
        return NULL;
    }

    cairo_surface_t *sheet = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(loaded), cairo_image_surface_get_height(loaded));
    g_autoptr(cairo_t) cr = cairo_create(sheet);
    cairo_set_source_surface(cr, loaded, 0, 0);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_MULTIPLY);
    cairo_set_source_rgb(cr, light.x, light.y, light.z);
    cairo_mask_surface(cr, loaded, 0, 0);
    return sheet;
}

void poster_stamp(cairo_t *cr, cairo_surface_t *sheet, const Cutout *cutout, int column, int row)
{
    const int width = cairo_image_surface_get_width(sheet) / cutout->columns;
    const int height = cairo_image_surface_get_height(sheet) / cutout->rows;
    g_autoptr(cairo_surface_t) cell =
        cairo_surface_create_for_rectangle(sheet, column * width, row * height, width, height);

    cairo_set_source_surface(cr, cell, -cutout->anchor_x, -cutout->anchor_y);
    cairo_paint(cr);
}

gboolean poster_save(cairo_surface_t *poster, int width, const char *path, GError **error)
{
    const int columns = cairo_image_surface_get_width(poster);
    const int rows = cairo_image_surface_get_height(poster);
    g_autoptr(GdkPixbuf) whole = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, columns, rows);

    cairo_surface_flush(poster);
    for (int y = 0; y < rows; y++) {
        guchar *out = gdk_pixbuf_get_pixels(whole) + (size_t)y * (size_t)gdk_pixbuf_get_rowstride(whole);

        for (int x = 0; x < columns; x++) {
            for (int shift = 16; shift >= 0; shift -= 8)
                *out++ = (guchar)(*locate(poster, x, y) >> shift);
        }
    }

    g_autoptr(GdkPixbuf) small =
        gdk_pixbuf_scale_simple(whole, width, rows * width / columns, GDK_INTERP_BILINEAR);
    return folder_make_for(path, error) &&
           gdk_pixbuf_save(small, path, "jpeg", error, "quality", JPEG_QUALITY, NULL);
}
