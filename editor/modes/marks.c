#include "modes/marks.h"

#include <math.h>

/* In view pixels. */
enum {
    LINE_WIDTH = 3,
    CASING_WIDTH = 6,
    BARB_LENGTH = 10,
    CROSS_REACH = 6,
    HANDLE_SIDE = 11,
    GRAB_RADIUS = 11,
};

#define CASING_COLOR UINT32_C(0x241f31d0)

/* Lines from each even point to the next for a @stride of 2, and through them all for 1. */
static void stroke(ExFrame *frame, const ExVector *points, guint count, guint stride, uint32_t color)
{
    for (guint i = 1; i < count; i += stride)
        ex_frame_add_line(frame, EX_LAYER_TOP, points[i - 1], points[i], CASING_WIDTH, CASING_COLOR);
    for (guint i = 1; i < count; i += stride)
        ex_frame_add_line(frame, EX_LAYER_TOP, points[i - 1], points[i], LINE_WIDTH, color);
}

void ex_mark_path(ExFrame *frame, const ExVector *points, guint count, uint32_t color)
{
    stroke(frame, points, count, 1, color);
}

void ex_mark_arrow(ExFrame *frame, ExVector from, ExVector to, uint32_t color)
{
    const double back = atan2(from.y - to.y, from.x - to.x);
    const double spread = G_PI / 6;
    const double length = BARB_LENGTH / frame->camera.zoom;
    const ExVector left = {to.x + length * cos(back - spread), to.y + length * sin(back - spread)};
    const ExVector right = {to.x + length * cos(back + spread), to.y + length * sin(back + spread)};
    const ExVector lines[] = {from, to, left, to, right, to};

    stroke(frame, lines, G_N_ELEMENTS(lines), 2, color);
}

void ex_mark_cross(ExFrame *frame, ExVector at, uint32_t color)
{
    const double reach = CROSS_REACH / frame->camera.zoom;
    const ExVector lines[] = {{at.x - reach, at.y - reach},
                              {at.x + reach, at.y + reach},
                              {at.x + reach, at.y - reach},
                              {at.x - reach, at.y + reach}};

    stroke(frame, lines, G_N_ELEMENTS(lines), 2, color);
}

void ex_mark_ring(ExFrame *frame, ExVector centre, double radius, uint32_t color)
{
    const ExVector radii = {radius * EX_TILE_PIXELS, radius * EX_TILE_PIXELS};

    ex_frame_add_ellipse(frame, EX_LAYER_TOP, centre, radii, CASING_WIDTH - 2, CASING_COLOR);
    ex_frame_add_ellipse(frame, EX_LAYER_TOP, centre, radii, LINE_WIDTH - 1, color);
}

uint32_t ex_mark_choose_ink(uint32_t plate)
{
    const uint32_t brightness = (3 * (plate >> 16 & 0xff) + 6 * (plate >> 8 & 0xff) + (plate & 0xff)) / 10;

    return brightness > 0x98 ? CASING_COLOR | UINT8_MAX : EX_OPAQUE_WHITE;
}

/* It is a slanting line that is as wide as it is long. */
static void fill_diamond(ExFrame *frame, ExVector at, double side, uint32_t color)
{
    const double reach = side / 2 / G_SQRT2 / frame->camera.zoom;

    ex_frame_add_line(frame, EX_LAYER_TOP, (ExVector){at.x - reach, at.y - reach},
                      (ExVector){at.x + reach, at.y + reach}, side, color);
}

void ex_mark_handle(ExFrame *frame, ExVector at, uint32_t color)
{
    fill_diamond(frame, at, HANDLE_SIDE + CASING_WIDTH - LINE_WIDTH, CASING_COLOR);
    fill_diamond(frame, at, HANDLE_SIDE, color);
}

double ex_mark_measure(const ExCamera *camera, ExVector a, ExVector b)
{
    return hypot(a.x - b.x, a.y - b.y) * camera->zoom;
}

bool ex_mark_is_touched(const ExCamera *camera, ExPoint handle, const ExPointer *pointer)
{
    return ex_point_equal(handle, pointer->tile) ||
           ex_mark_measure(camera, ex_tile_get_centre(handle), pointer->at) <= GRAB_RADIUS;
}
