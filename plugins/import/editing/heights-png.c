#include "import/editing/heights.h"

#include "base/limits.h"

#include <png.h>
#include <string.h>

enum {
    MOST_CHANNELS = 4
};

typedef struct {
    const uint8_t *next;
    size_t left;
    GError **error;
} Source;

static void take_bytes(png_structp png, png_bytep into, size_t length)
{
    Source *source = png_get_io_ptr(png);

    if (length > source->left)
        png_error(png, _("the file ends too soon"));
    memcpy(into, source->next, length);
    source->next += length;
    source->left -= length;
}

static void on_error(png_structp png, png_const_charp message)
{
    const Source *source = png_get_error_ptr(png);

    g_set_error(source->error, EX_ERROR, EX_ERROR_INVALID, _("the PNG picture is damaged: %s"), message);
    png_longjmp(png, 1);
}

/* Warnings are about colour profiles and the like, which say nothing of height. */
static void ignore_warning(png_structp png, png_const_charp message)
{
}

/* Reads the pixels of row @start.y from @start.x, @step apart. */
static void read_row(png_structp png, int n_channels, ExHeights *heights, ExPoint start, int step)
{
    uint8_t row[(size_t)EX_MAP_MAX_SIZE * MOST_CHANNELS * sizeof(uint16_t)];
    const uint8_t *byte = row;

    png_read_row(png, row, NULL);
    for (ExPoint at = start; at.x < heights->size.x; at.x += step) {
        uint32_t samples[MOST_CHANNELS] = {0};

        for (int channel = 0; channel < n_channels; channel++, byte += 2)
            samples[channel] = png_get_uint_16(byte);
        ex_heights_set(heights, at, samples, n_channels);
    }
}

/* An interlaced picture comes in passes, each a lattice of its pixels. Placing them here spares libpng's
 * copy of the whole picture. */
static bool read_passes(png_structp png, int n_channels, ExHeights *heights, GError **error)
{
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        for (ExPoint start = {PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)};
             start.x < heights->size.x && start.y < heights->size.y; start.y += PNG_PASS_ROW_OFFSET(pass)) {
            read_row(png, n_channels, heights, start, PNG_PASS_COL_OFFSET(pass));
            if (!ex_heights_advance(heights, (pass * heights->size.y + start.y) / PNG_INTERLACE_ADAM7_PASSES,
                                    error))
                return false;
        }
    }
    return true;
}

/* An error jumps out of this, so nothing in it may need freeing. */
static bool read_picture(png_structp png, png_infop info, ExHeights *heights, GError **error)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    if (!ex_heights_allocate(heights, (int)png_get_image_width(png, info),
                             (int)png_get_image_height(png, info), error))
        return false;

    /* This also looks up a palette, and turns a transparent colour into alpha. */
    png_set_expand_16(png);
    png_read_update_info(png, info);
    if (png_get_interlace_type(png, info) != PNG_INTERLACE_NONE)
        return read_passes(png, png_get_channels(png, info), heights, error);
    for (int y = 0; y < heights->size.y; y++) {
        read_row(png, png_get_channels(png, info), heights, (ExPoint){0, y}, 1);
        if (!ex_heights_advance(heights, y, error))
            return false;
    }
    return true;
}

static bool try_to_read(png_structp png, png_infop info, ExHeights *heights, GError **error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_picture(png, info, heights, error);
}

bool ex_heights_read_png(ExHeights *heights, GBytes *bytes, GError **error)
{
    Source source = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, on_error, ignore_warning);
    png_infop info = png_create_info_struct(png);

    g_assert(info);
    png_set_read_fn(png, &source, take_bytes);

    const bool done = try_to_read(png, info, heights, error);
    png_destroy_read_struct(&png, &info, NULL);
    return done;
}
