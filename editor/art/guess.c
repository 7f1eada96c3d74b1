#include "art/guess.h"

enum {
    LONGEST_LIKELY_SOUND_SECONDS = 20,
    EXACT_TOLERANCE = 8,
    JPEG_TOLERANCE = 96,
    LEAST_KEY_PERCENT = 2,
    MOST_LIKELY_VARIATIONS = 8,
    FULL_CELLS_PERCENT = 25,
    LARGEST_ITEM = 24,
    SMALLEST_BUILDING = 3 * EX_TILE_PIXELS,
    WALKING_FRAME_MS = 140,
    GROUND_FRAME_MS = 250,
    USUAL_FRAME_MS = 100,
    /* A step, the stance and the other step. */
    SHORTEST_WALK = 3,
};

#define GUESS(options, member, value) \
    ((options)->member = ex_art_options_is_given((options), #member) ? (options)->member : (value))

void ex_guess_basics(const ExArtSource *source, ExArtOptions *options)
{
    if (!ex_art_options_is_given(options, "name")) {
        g_autofree char *words = g_strdelimit(g_utf8_normalize(source->title, -1, G_NORMALIZE_NFC), "_", ' ');
        char initial[8] = {0};

        g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(words)), initial);
        g_free(options->name);
        options->name = *words ? g_strconcat(initial, g_utf8_next_char(words), NULL) : NULL;
    }
    GUESS(options, kind,
          source->picture                                  ? EX_ART_SPRITE
          : source->seconds > LONGEST_LIKELY_SOUND_SECONDS ? EX_ART_MUSIC
                                                           : EX_ART_SOUND);
}

static bool is_jpeg(const ExArtSource *source)
{
    size_t length = 0;
    const uint8_t *bytes = g_bytes_get_data(source->bytes, &length);

    return length > 2 && bytes[0] == 0xff && bytes[1] == 0xd8;
}

void ex_guess_key(const ExArtSource *source, ExArtOptions *options)
{
    const ExPixels pixels = ex_pixels_of(source->picture);

    GUESS(options, tolerance, is_jpeg(source) ? JPEG_TOLERANCE : EXACT_TOLERANCE);
    GUESS(options, keyed,
          ex_art_options_is_given(options, "key") ||
              ex_pixels_count_near(&pixels, EX_MAGENTA, options->tolerance) * 100 >=
                  (int64_t)LEAST_KEY_PERCENT * pixels.extent.width * pixels.extent.height);
}

static ExArtLayout find_usual_layout(const GPtrArray *strips)
{
    switch (strips->len) {
    case 3:
        return EX_LAYOUT_DOWN_RIGHT_UP;
    case 4:
        return EX_LAYOUT_DOWN_LEFT_RIGHT_UP;
    case EX_WAYS / 2 + 1:
        return EX_LAYOUT_FIVE;
    case EX_WAYS:
        return EX_LAYOUT_EIGHT;
    case EX_FACINGS:
        return EX_LAYOUT_SIXTEEN;
    default:
        return EX_LAYOUT_NONE;
    }
}

static ExArtKind guess_kind(const ExSlices *cells, const ExPixels *pixels, const GPtrArray *strips,
                            ExRect part)
{
    const ExPoint box = ex_strips_measure_box(strips);
    const int n_cells = part.width * part.height;
    const int n_frames = ex_strips_count_frames(strips);
    int n_full = 0;

    EX_FOREACH_TILE (at, part) {
        const ExRect cell = ex_slices_get(cells, at);

        n_full += ex_pixels_count_ink(pixels, cell) == (int64_t)box.x * box.y;
    }
    if (n_full == n_cells && box.x == box.y && n_cells <= MOST_LIKELY_VARIATIONS)
        return EX_ART_GROUND;
    if (n_cells > 1 && n_full * 100 >= n_cells * FULL_CELLS_PERCENT)
        return EX_ART_TILES;
    if (n_frames > 1 && find_usual_layout(strips) != EX_LAYOUT_NONE)
        return EX_ART_CHARACTER;
    if (n_frames > 1 || strips->len > 1)
        return EX_ART_SPRITE;
    return MAX(box.x, box.y) <= LARGEST_ITEM ? EX_ART_ITEM
           : box.x >= SMALLEST_BUILDING      ? EX_ART_BUILDING
                                             : EX_ART_FEATURE;
}

void ex_guess_use(const ExSlices *cells, const ExPixels *pixels, const GPtrArray *strips,
                  ExArtOptions *options)
{
    GUESS(options, kind, guess_kind(cells, pixels, strips, options->part));

    const ExArtKind kind = options->kind;
    const bool is_short_walk =
        kind == EX_ART_CHARACTER && strips->len > 1 && ex_strips_count_frames(strips) == SHORTEST_WALK;
    GUESS(options, directions,
          ex_art_options_is_given(options, "order") ? EX_LAYOUT_CUSTOM
          : kind == EX_ART_CHARACTER                ? find_usual_layout(strips)
                                                    : EX_LAYOUT_NONE);
    GUESS(options, cells,
          kind == EX_ART_GROUND || kind == EX_ART_FEATURE ? EX_CELLS_VARIANTS : EX_CELLS_FRAMES);
    GUESS(options, shadow, kind == EX_ART_CHARACTER || kind == EX_ART_FEATURE);
    GUESS(options, stand, is_short_walk ? 2 : 1);
    GUESS(options, back_and_forth, is_short_walk);
    GUESS(options, frame_ms,
          kind == EX_ART_GROUND      ? GROUND_FRAME_MS
          : kind == EX_ART_CHARACTER ? WALKING_FRAME_MS
                                     : USUAL_FRAME_MS);
}
