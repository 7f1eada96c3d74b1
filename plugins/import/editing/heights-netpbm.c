/* PGM and PPM, as text or as bytes, with any maximum value. */
#include "import/editing/heights.h"

#include <string.h>

typedef struct {
    const uint8_t *next, *end;
    bool is_text;
    int n_channels;
    uint32_t white;
} Source;

static void skip_space(Source *source)
{
    for (bool in_comment = false; source->next < source->end; source->next++) {
        const char character = (char)*source->next;

        in_comment = character == '#' || (in_comment && character != '\n' && character != '\r');
        if (!in_comment && !g_ascii_isspace(character))
            return;
    }
}

/* Stops at INT32_MAX, which is past every limit. */
static bool read_number(Source *source, uint32_t *number)
{
    skip_space(source);

    const uint8_t *start = source->next;
    for (*number = 0; source->next < source->end && g_ascii_isdigit(*source->next); source->next++)
        *number = (uint32_t)MIN((uint64_t)*number * 10 + (*source->next - '0'), INT32_MAX);
    return source->next > start;
}

static bool read_sample(Source *source, uint32_t *sample)
{
    const int width = source->white > UINT8_MAX ? 2 : 1;

    if (source->is_text)
        return read_number(source, sample);
    if (source->end - source->next < width) {
        source->next = source->end;
        return false;
    }
    *sample = width == 2 ? source->next[0] << 8 | source->next[1] : source->next[0];
    source->next += width;
    return true;
}

static bool read_pixel(Source *source, ExHeights *heights, ExPoint at, GError **error)
{
    uint32_t samples[3] = {0};

    for (int channel = 0; channel < source->n_channels; channel++) {
        uint32_t sample = 0;
        const bool found = read_sample(source, &sample);

        if (!found && source->next == source->end)
            return ex_fail(error, EX_ERROR_INVALID, _("the file ends after %d of its %d rows"), at.y,
                           heights->size.y);
        if (!found || sample > source->white)
            return ex_fail(error, EX_ERROR_INVALID, _("pixel (%d, %d) is not a number from 0 to %u"), at.x,
                           at.y, source->white);
        samples[channel] = (sample * EX_HEIGHT_WHITE + source->white / 2) / source->white;
    }
    ex_heights_set(heights, at, samples, source->n_channels);
    return true;
}

/* One space ends the header. Where it is a Windows line end, the file is a byte too long for its pixels. */
static void skip_to_pixels(Source *source, ExPoint size)
{
    const ptrdiff_t length =
        (ptrdiff_t)size.x * size.y * source->n_channels * (source->white > UINT8_MAX ? 2 : 1);

    if (source->end - source->next == length + 2 && memcmp(source->next, "\r\n", 2) == 0)
        source->next++;
    if (source->next < source->end && g_ascii_isspace(*source->next))
        source->next++;
}

bool ex_heights_read_netpbm(ExHeights *heights, GBytes *bytes, GError **error)
{
    const uint8_t *start = g_bytes_get_data(bytes, NULL);
    const char kind = (char)start[1];
    Source source = {start + 2, start + g_bytes_get_size(bytes), .is_text = kind == '2' || kind == '3',
                     .n_channels = kind == '3' || kind == '6' ? 3 : 1};
    uint32_t width = 0;
    uint32_t height = 0;

    if (!read_number(&source, &width) || !read_number(&source, &height) ||
        !read_number(&source, &source.white) || source.white == 0 || source.white > EX_HEIGHT_WHITE)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("the header must give a width, a height and a maximum value from 1 to %d"),
                       EX_HEIGHT_WHITE);
    if (!ex_heights_allocate(heights, (int)width, (int)height, error))
        return false;

    skip_to_pixels(&source, heights->size);
    for (ExPoint at = {0, 0}; at.y < heights->size.y; at.y++) {
        for (at.x = 0; at.x < heights->size.x; at.x++) {
            if (!read_pixel(&source, heights, at, error))
                return false;
        }
        if (!ex_heights_advance(heights, at.y, error))
            return false;
    }
    return true;
}
