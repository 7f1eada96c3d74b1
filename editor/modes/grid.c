#include "modes/grid.h"

/* Lines fade out as they come closer, which leaves those of the next coarser grid. */
enum {
    COARSER = 8,
    COARSEST = COARSER * COARSER * COARSER,
    GONE_AT_PIXELS = 6,
    FULL_AT_PIXELS = 24,
    FULL_OPACITY = 64
};

static void draw_line(ExFrame *frame, ExPoint from, ExPoint to, uint32_t color)
{
    ex_frame_add_line(frame, EX_LAYER_GROUND, ex_tile_get_corner(from), ex_tile_get_corner(to), 1, color);
}

static int round_up(int number, int step)
{
    return (number + step - 1) / step * step;
}

void ex_grid_draw(ExFrame *frame)
{
    const ExRect area = ex_rect_intersect(ex_frame_get_area(frame), ex_map_get_area(frame->terrain->map));
    const ExPoint end = {area.x + area.width, area.y + area.height};

    for (int step = 1; step <= COARSEST; step *= COARSER) {
        const double apart = frame->camera.zoom * step * EX_TILE_PIXELS;
        const double strength = (apart - GONE_AT_PIXELS) / (FULL_AT_PIXELS - GONE_AT_PIXELS);

        if (strength <= 0)
            continue;

        const uint32_t black = (uint32_t)(MIN(strength, 1) * FULL_OPACITY);
        for (int x = round_up(area.x, step); x < end.x; x += step)
            draw_line(frame, (ExPoint){x, area.y}, (ExPoint){x, end.y}, black);
        for (int y = round_up(area.y, step); y < end.y; y += step)
            draw_line(frame, (ExPoint){area.x, y}, (ExPoint){end.x, y}, black);
    }
}
