/* JPEG, TIFF, BMP and whatever else GdkPixbuf reads, in 8 bits. */
#include "import/editing/heights.h"

#include "base/limits.h"
#include "content/picture.h"

enum {
    N_CHANNELS = 4
};

bool ex_heights_read_pixbuf(ExHeights *heights, GBytes *bytes, GError **error)
{
    g_autoptr(GdkPixbuf) picture = ex_picture_decode(bytes, EX_MAP_MAX_SIZE, error);
    g_autoptr(GdkPixbuf) upright = picture ? gdk_pixbuf_apply_embedded_orientation(picture) : NULL;

    if (!upright ||
        !ex_heights_allocate(heights, gdk_pixbuf_get_width(upright), gdk_pixbuf_get_height(upright), error))
        return false;

    for (ExPoint at = {0, 0}; at.y < heights->size.y; at.y++) {
        const uint8_t *byte =
            gdk_pixbuf_read_pixels(upright) + (size_t)at.y * gdk_pixbuf_get_rowstride(upright);

        for (at.x = 0; at.x < heights->size.x; at.x++) {
            uint32_t samples[N_CHANNELS];

            for (int channel = 0; channel < N_CHANNELS; channel++)
                samples[channel] = *byte++ * EX_WIDEN_8_BITS;
            ex_heights_set(heights, at, samples, N_CHANNELS);
        }
        if (!ex_heights_advance(heights, at.y, error))
            return false;
    }
    return true;
}
