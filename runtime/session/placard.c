#include "session/placard.h"

const ExExtensionPoint ex_placard_point = {"placard"};

GdkPixbuf *ex_placard_paint(const ExWorld *world)
{
    g_autoptr(GPtrArray) placards = ex_extensions_list(&ex_placard_point, world->campaign->manifest->plugins);
    GdkPixbuf *picture = NULL;

    for (guint i = 0; !picture && i < placards->len && !ex_plot_is_performing(&world->plot); i++)
        picture = ((const ExPlacard *)g_ptr_array_index(placards, i))->paint(world);
    return picture;
}

GdkPixbuf *ex_placard_paint_at(const ExWorld *world, int width, int height)
{
    g_autoptr(GdkPixbuf) whole = ex_placard_paint(world);

    if (!whole)
        return NULL;

    const double wide = gdk_pixbuf_get_width(whole);
    const double tall = gdk_pixbuf_get_height(whole);
    const double scale = MAX(width / wide, height / tall);
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, CHAR_BIT, width, height);
    gdk_pixbuf_scale(whole, picture, 0, 0, width, height, (width - wide * scale) / 2,
                     (height - tall * scale) / 2, scale, scale, GDK_INTERP_BILINEAR);
    return picture;
}
