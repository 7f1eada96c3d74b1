#include "player/textures.h"

#include "render/sheet.h"

GdkTexture *ex_texture_new_for_sprite(const ExCampaign *campaign, const ExSprite *sprite, int facing,
                                      const ExTeam *team)
{
    g_autoptr(ExSheet) sheet = sprite ? ex_sheet_load(campaign, sprite, NULL) : NULL;

    if (!sheet)
        return NULL;

    g_auto(ExCell) cell = ex_sheet_cut_picture(sheet, ex_sprite_get_row(sprite, 0, facing), 0, 1,
                                               team ? team->color : 0xffffff);
    const size_t stride = (size_t)cell.bounds.width * 4;
    g_autoptr(GBytes) bytes = g_bytes_new(cell.pixels, stride * cell.bounds.height);
    return cell.pixels ? gdk_memory_texture_new(cell.bounds.width, cell.bounds.height,
                                                GDK_MEMORY_R8G8B8A8_PREMULTIPLIED, bytes, stride)
                       : NULL;
}

GdkTexture *ex_texture_new_from_surface(cairo_surface_t *surface)
{
    const int height = cairo_image_surface_get_height(surface);
    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) bytes =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);

    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT, bytes,
                                  stride);
}
