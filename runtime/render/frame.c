#include "render/frame.h"

#include "base/limits.h"

#include <math.h>

ExFrame ex_frame_start(const ExTerrain *terrain, ExCamera camera)
{
    enum {
        TEXT_BLOCK_BYTES = 1024
    };
    ExFrame frame = {.terrain = terrain,
                     .camera = ex_camera_straighten(&camera),
                     .shown = camera,
                     .tint = EX_NO_TINT,
                     .rings = g_array_new(FALSE, FALSE, sizeof(ExVector)),
                     .ghost_tiles = g_array_new(FALSE, FALSE, sizeof(ExGhostTile)),
                     .figures = g_array_new(FALSE, FALSE, sizeof(ExFigure)),
                     .labels = g_array_new(FALSE, FALSE, sizeof(ExLabel)),
                     .texts = g_string_chunk_new(TEXT_BLOCK_BYTES)};

    for (int layer = 0; layer < EX_N_LAYERS; layer++)
        frame.shapes[layer] = g_array_new(FALSE, FALSE, sizeof(ExCorner));
    return frame;
}

void ex_veil_clear(ExVeil *veil)
{
    g_clear_pointer(&veil->pixels, g_free);
    g_clear_pointer(&veil->patches, g_array_unref);
}

int ex_veil_choose_side(double least)
{
    return 1 << (int)ceil(log2(CLAMP(least, 1, EX_MAP_MAX_SIZE * EX_TILE_PIXELS)));
}

void ex_frame_clear(ExFrame *frame)
{
    ex_veil_clear(&frame->veil);
    ex_veil_clear(&frame->light.map);
    ex_veil_clear(&frame->shroud);
    g_string_chunk_free(frame->texts);
    g_array_unref(frame->labels);
    g_array_unref(frame->figures);
    g_array_unref(frame->ghost_tiles);
    g_array_unref(frame->rings);
    for (int layer = 0; layer < EX_N_LAYERS; layer++)
        g_array_unref(frame->shapes[layer]);
}

ExRect ex_frame_get_area(const ExFrame *frame)
{
    return frame->with_margin ? ex_map_get_extent(frame->terrain->map) : ex_map_get_area(frame->terrain->map);
}

ExRect ex_frame_get_squares(const ExFrame *frame, double side)
{
    const ExRect tiles = ex_camera_get_tiles(&frame->camera);
    const double scale = EX_TILE_PIXELS / side;

    return ex_rect_between(
        (ExPoint){(int)floor(tiles.x * scale), (int)floor(tiles.y * scale)},
        (ExPoint){(int)floor((tiles.x + tiles.width) * scale), (int)floor((tiles.y + tiles.height) * scale)});
}

void ex_frame_add_figure(ExFrame *frame, const ExFigure *figure)
{
    g_array_append_vals(frame->figures, figure, 1);
}

void ex_frame_add_label(ExFrame *frame, const ExLabel *label)
{
    ExLabel copy = *label;

    copy.text = g_string_chunk_insert(frame->texts, label->text);
    copy.brief = label->brief ? g_string_chunk_insert(frame->texts, label->brief) : NULL;
    g_array_insert_val(frame->labels, label->is_urgent ? 0 : frame->labels->len, copy);
}

static void add_device_box(ExFrame *frame, ExLayer layer, ExVector from, ExVector to, uint32_t color)
{
    const float left = (float)from.x;
    const float top = (float)from.y;
    const float right = (float)to.x;
    const float bottom = (float)to.y;
    const ExCorner corners[] = {
        {left, top, color}, {right, top, color}, {right, bottom, color}, {left, bottom, color}};

    g_array_append_vals(frame->shapes[layer], corners, G_N_ELEMENTS(corners));
}

void ex_frame_fill_box(ExFrame *frame, ExLayer layer, ExVector from, ExVector to, uint32_t color)
{
    add_device_box(frame, layer, ex_camera_to_device(&frame->camera, from),
                   ex_camera_to_device(&frame->camera, to), color);
}

static ExVector far_corner(ExRect tiles)
{
    return ex_tile_get_corner((ExPoint){tiles.x + tiles.width, tiles.y + tiles.height});
}

void ex_frame_fill_tiles(ExFrame *frame, ExLayer layer, ExRect tiles, uint32_t color)
{
    ex_frame_fill_box(frame, layer, ex_tile_get_corner((ExPoint){tiles.x, tiles.y}), far_corner(tiles),
                      color);
}

/* A slanting line is three strips, of which the outer two fade away over a pixel. */
static void add_slanting_line(ExFrame *frame, ExLayer layer, ExVector from, ExVector to, double half_width,
                              uint32_t color)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    const ExVector across = {(from.y - to.y) / length, (to.x - from.x) / length};
    const double offsets[] = {-half_width - 0.5, -half_width + 0.5, half_width - 0.5, half_width + 0.5};
    const uint32_t colors[] = {color & ~0xffU, color, color, color & ~0xffU};

    for (int strip = 0; strip < 3; strip++) {
        for (int corner = 0; corner < 4; corner++) {
            const int side = strip + corner / 2;
            const ExVector end = corner == 1 || corner == 2 ? to : from;
            const ExCorner vertex = {(float)(end.x + across.x * offsets[side]),
                                     (float)(end.y + across.y * offsets[side]), colors[side]};

            g_array_append_val(frame->shapes[layer], vertex);
        }
    }
}

void ex_frame_add_line(ExFrame *frame, ExLayer layer, ExVector from, ExVector to, double width,
                       uint32_t color)
{
    const ExVector a = ex_camera_to_device(&frame->camera, from);
    const ExVector b = ex_camera_to_device(&frame->camera, to);
    const double half = width * frame->camera.scale / 2;

    if (a.x != b.x && a.y != b.y)
        add_slanting_line(frame, layer, a, b, half, color);
    else
        add_device_box(frame, layer, (ExVector){MIN(a.x, b.x) - half, MIN(a.y, b.y) - half},
                       (ExVector){MAX(a.x, b.x) + half, MAX(a.y, b.y) + half}, color);
}

void ex_frame_add_ellipse(ExFrame *frame, ExLayer layer, ExVector centre, ExVector radii, double width,
                          uint32_t color)
{
    const int segments = (int)CLAMP(radii.x * frame->camera.zoom, 12, 96);
    ExVector from = {centre.x + radii.x, centre.y};

    for (int i = 1; i <= segments; i++) {
        const double angle = 2 * G_PI * i / segments;
        const ExVector to = {centre.x + radii.x * cos(angle), centre.y + radii.y * sin(angle)};

        ex_frame_add_line(frame, layer, from, to, width, color);
        from = to;
    }
}

void ex_frame_outline_box(ExFrame *frame, ExLayer layer, ExVector from, ExVector to, double width,
                          uint32_t color)
{
    const ExVector corners[] = {from, {to.x, from.y}, to, {from.x, to.y}};

    for (int i = 0; i < 4; i++)
        ex_frame_add_line(frame, layer, corners[i], corners[(i + 1) % 4], width, color);
}

void ex_frame_outline_tiles(ExFrame *frame, ExLayer layer, ExRect tiles, double width, uint32_t color)
{
    ex_frame_outline_box(frame, layer, ex_tile_get_corner((ExPoint){tiles.x, tiles.y}), far_corner(tiles),
                         width, color);
}
