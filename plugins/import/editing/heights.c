#include "import/editing/heights.h"

#include <string.h>

void ex_heights_clear(ExHeights *heights)
{
    g_clear_pointer(&heights->levels, g_free);
}

static bool starts_with(GBytes *bytes, const char *signature)
{
    return g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

bool ex_heights_read(ExHeights *heights, GBytes *bytes, GError **error)
{
    static const char *const netpbm_signatures[] = {"P2", "P3", "P5", "P6"};

    if (g_bytes_get_size(bytes) == 0)
        return ex_fail(error, EX_ERROR_INVALID, _("the file is empty"));

    /* GdkPixbuf reads these too, but keeps only 8 bits. */
    if (starts_with(bytes, "\x89PNG"))
        return ex_heights_read_png(heights, bytes, error);
    for (size_t i = 0; i < G_N_ELEMENTS(netpbm_signatures); i++) {
        if (starts_with(bytes, netpbm_signatures[i]))
            return ex_heights_read_netpbm(heights, bytes, error);
    }
    return ex_heights_read_pixbuf(heights, bytes, error);
}

bool ex_heights_allocate(ExHeights *heights, int width, int height, GError **error)
{
    if (!ex_map_check_size(width, height, error))
        return false;
    heights->size = (ExPoint){width, height};
    heights->levels = g_new0(int32_t, (size_t)width * height);
    return true;
}

bool ex_heights_advance(ExHeights *heights, int n_rows, GError **error)
{
    /* Making the map is the other half of the work. */
    return ex_import_advance(heights->import, 0.5 * n_rows / heights->size.y, error);
}
