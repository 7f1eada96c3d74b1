/* A picture as heights. Every format is widened to 16 bits, so the depth of a file does not change its
 * meaning. Samples are data and not light: gamma and colour profiles are ignored. */
#pragma once

#include "terrain/importer.h"

enum {
    EX_HEIGHT_WHITE = UINT16_MAX,
    EX_HEIGHT_MISSING = -1, /* a pixel that is wholly transparent */
    EX_WIDEN_8_BITS = UINT16_MAX / UINT8_MAX
};

typedef struct {
    ExImport *import;
    ExPoint size;
    int32_t *levels; /* row by row */
} ExHeights;

void ex_heights_clear(ExHeights *heights);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExHeights, ex_heights_clear)

/* Reads a picture in any format, which it tells by its contents. Start with {import}. */
bool ex_heights_read(ExHeights *heights, GBytes *bytes, GError **error);

/* The rest is for the formats. */

bool ex_heights_read_png(ExHeights *heights, GBytes *bytes, GError **error);
bool ex_heights_read_netpbm(ExHeights *heights, GBytes *bytes, GError **error);
bool ex_heights_read_pixbuf(ExHeights *heights, GBytes *bytes, GError **error);

/* Fails if no map can be of that size. */
bool ex_heights_allocate(ExHeights *heights, int width, int height, GError **error);

/* Notes that so many rows have been read, and fails if the import is cancelled. */
bool ex_heights_advance(ExHeights *heights, int n_rows, GError **error);

/* Takes 16-bit samples: grey, grey and alpha, RGB or RGBA. Colour counts by its brightness. */
static inline void ex_heights_set(ExHeights *heights, ExPoint at, const uint32_t *samples, int n_samples)
{
    const uint32_t grey =
        n_samples < 3 ? samples[0] : (299 * samples[0] + 587 * samples[1] + 114 * samples[2] + 500) / 1000;
    const bool is_missing = n_samples % 2 == 0 && samples[n_samples - 1] == 0;

    heights->levels[(size_t)at.y * heights->size.x + at.x] = is_missing ? EX_HEIGHT_MISSING : (int32_t)grey;
}
