/* The outline of the tiles that a tool is about to change. */
#include "base/grid.h"
#include "modes/mode.h"

#define FILL_COLOR UINT32_C(0xffffff28)
#define SHADOW_COLOR UINT32_C(0x00000070)

void ex_preview_tiles(ExFrame *frame, ExRect tiles)
{
    tiles = ex_rect_intersect(tiles, ex_frame_get_area(frame));
    if (ex_rect_is_empty(tiles))
        return;
    ex_frame_fill_tiles(frame, EX_LAYER_GROUND, tiles, FILL_COLOR);
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, tiles, 3, SHADOW_COLOR);
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, tiles, 1, EX_OPAQUE_WHITE);
}

typedef struct {
    ExFrame *frame;
    const ExGrid *covered;
    bool shadow;
} Outline;

static void outline_tile(ExPoint at, uint32_t value, gpointer data)
{
    /* The corners at which each side starts, going clockwise from the north side. */
    static const ExPoint corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    const Outline *outline = data;

    if (outline->shadow)
        ex_frame_fill_tiles(outline->frame, EX_LAYER_GROUND, ex_rect_of_point(at), FILL_COLOR);
    for (int side = 0; side < 4; side++) {
        if (ex_grid_get(outline->covered, ex_point_step(at, 2 * side)))
            continue;
        ex_frame_add_line(
            outline->frame, EX_LAYER_TOP,
            ex_tile_get_corner((ExPoint){at.x + corners[side].x, at.y + corners[side].y}),
            ex_tile_get_corner((ExPoint){at.x + corners[side + 1].x, at.y + corners[side + 1].y}),
            outline->shadow ? 3 : 1, outline->shadow ? SHADOW_COLOR : EX_OPAQUE_WHITE);
    }
}

void ex_preview_stroke(ExFrame *frame, ExBrush brush, ExPoint from, ExPoint to)
{
    ex_preview_stencilled(frame, brush, from, to, &(ExStencil){0});
}

void ex_preview_stencilled(ExFrame *frame, ExBrush brush, ExPoint from, ExPoint to, const ExStencil *stencil)
{
    const ExRect bounds =
        ex_rect_intersect(ex_rect_grow(ex_camera_get_tiles(&frame->camera), 1), ex_frame_get_area(frame));
    g_autoptr(GArray) centres = ex_line_list_tiles(from, to);

    if (ex_rect_is_empty(bounds))
        return;

    g_autoptr(ExGrid) covered = ex_grid_new(bounds);
    for (int image = 0; image < ex_stencil_count_images(stencil); image++) {
        for (guint i = 0; i < centres->len; i++) {
            const ExPoint centre = g_array_index(centres, ExPoint, i);
            const ExRect dab = ex_rect_intersect(
                ex_stencil_reflect_area(stencil, image, ex_brush_get_bounds(brush, centre)), bounds);

            EX_FOREACH_TILE (at, dab) {
                if (!ex_grid_get(covered, at) && ex_stencil_allows(stencil, at) &&
                    ex_brush_get_weight(brush, centre, ex_stencil_reflect(stencil, image, at)) > 0)
                    ex_grid_set(covered, at, 1);
            }
        }
    }
    ex_grid_foreach(covered, bounds, outline_tile, &(Outline){frame, covered, true});
    ex_grid_foreach(covered, bounds, outline_tile, &(Outline){frame, covered, false});
}
