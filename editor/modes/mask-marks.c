#include "modes/mask-marks.h"

/* In view pixels. */
enum {
    SMALLEST_SQUARE = 3,
    LINE_WIDTH = 2,
    CASING_WIDTH = 4,
    SMALLEST_CASED_SQUARE = 8
};

#define CASING_COLOR UINT32_C(0xffffffb0)

/* The part of a mask that is in view, in squares of some tiles. A square counts if any of its tiles does. */
typedef struct {
    ExFrame *frame;
    ExRect bounds; /* of the mask, where it is shown */
    int span;
    ExRect squares; /* counted from the corner of the bounds */
    uint8_t *cells;
} Picture;

int ex_mark_get_span(const ExFrame *frame, int pixels)
{
    return ex_veil_choose_side(pixels / (frame->camera.zoom * EX_TILE_PIXELS));
}

static void gather(Picture *picture, const ExMask *mask)
{
    const ExRect squares = picture->squares;
    const int span = picture->span;
    const int shift = g_bit_nth_lsf((gulong)span, -1);
    const ExRect whole = {0, 0, mask->bounds.width, mask->bounds.height};
    const ExRect tiles = ex_rect_intersect(
        whole, (ExRect){squares.x * span, squares.y * span, squares.width * span, squares.height * span});

    for (int y = tiles.y; y < tiles.y + tiles.height; y++) {
        const uint8_t *from = mask->cells + ex_cell_index(whole, (ExPoint){tiles.x, y});
        uint8_t *to = picture->cells + ex_cell_index(squares, (ExPoint){squares.x, y >> shift});

        for (int x = 0; x < tiles.width; x++)
            to[x >> shift] |= from[x];
    }
}

static bool has(const Picture *picture, ExPoint square)
{
    return ex_rect_contains(picture->squares, square) &&
           picture->cells[ex_cell_index(picture->squares, square)];
}

static ExVector get_corner(const Picture *picture, ExPoint square)
{
    const ExRect bounds = picture->bounds;

    return ex_tile_get_corner((ExPoint){bounds.x + MIN(square.x * picture->span, bounds.width),
                                        bounds.y + MIN(square.y * picture->span, bounds.height)});
}

static void fill_runs(const Picture *picture, uint32_t color)
{
    const ExRect squares = picture->squares;

    EX_FOREACH_TILE (at, squares) {
        const ExPoint start = at;

        while (has(picture, at))
            at.x++;
        if (at.x > start.x)
            ex_frame_fill_box(picture->frame, EX_LAYER_GROUND, get_corner(picture, start),
                              get_corner(picture, (ExPoint){at.x, at.y + 1}), color);
    }
}

/* Draws the edges that run one way, each straight stretch as one line. */
static void trace(const Picture *picture, ExPoint along, int width, uint32_t color)
{
    const ExRect squares = picture->squares;
    const int n_lines = along.x ? squares.height : squares.width;
    const int length = along.x ? squares.width : squares.height;

    for (int line = 0; line <= n_lines; line++) {
        ExPoint at = {squares.x + line * along.y, squares.y + line * along.x};
        ExPoint start = at;
        bool was_edge = false;

        for (int i = 0; i <= length; i++, at.x += along.x, at.y += along.y) {
            const bool is_edge = has(picture, at) != has(picture, (ExPoint){at.x - along.y, at.y - along.x});

            if (is_edge && !was_edge)
                start = at;
            else if (was_edge && !is_edge)
                ex_frame_add_line(picture->frame, EX_LAYER_TOP, get_corner(picture, start),
                                  get_corner(picture, at), width, color);
            was_edge = is_edge;
        }
    }
}

static void outline_squares(const Picture *picture, int width, uint32_t color)
{
    trace(picture, (ExPoint){1, 0}, width, color);
    trace(picture, (ExPoint){0, 1}, width, color);
}

void ex_mark_mask(ExFrame *frame, const ExMask *mask, ExPoint by, uint32_t outline, uint32_t fill)
{
    const ExRect bounds = ex_rect_shift(ex_mask_get_bounds(mask), by);
    const int span = ex_mark_get_span(frame, SMALLEST_SQUARE);
    /* With some to spare, so that the edges of what is gathered are out of sight. */
    const ExRect seen =
        ex_rect_intersect(ex_rect_grow(ex_camera_get_tiles(&frame->camera), 2 * span), bounds);

    if (!mask || ex_rect_is_empty(seen))
        return;

    const ExPoint first = {seen.x - bounds.x, seen.y - bounds.y};
    const ExRect squares =
        ex_rect_between((ExPoint){first.x / span, first.y / span},
                        (ExPoint){(first.x + seen.width - 1) / span, (first.y + seen.height - 1) / span});
    g_autofree uint8_t *cells = g_malloc0(ex_cell_count(squares));
    Picture picture = {frame, bounds, span, squares, cells};
    gather(&picture, mask);
    if (fill)
        fill_runs(&picture, fill);
    if (outline && ex_mark_get_span(frame, SMALLEST_CASED_SQUARE) == 1)
        outline_squares(&picture, CASING_WIDTH, CASING_COLOR);
    if (outline)
        outline_squares(&picture, LINE_WIDTH, outline);
}
