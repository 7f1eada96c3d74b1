#include "render/path-marks.h"

#include <math.h>

/* Lengths are in view pixels. */
enum {
    RADIUS = 10,
    RIM_RADIUS = 12,
    GLOW_RADIUS = 24,
    SEGMENTS = 24,
    CURRENT_COLOR = 0xe8281c,
    OTHER_COLOR = 0x2070f0,
    SHADE_COLOR = 0x20140a,
};

typedef struct {
    double radius;
    uint32_t color;
} Ring;

/* Fills what is between two rings, with a colour that goes from one's to the other's. */
static void add_band(ExFrame *frame, ExVector centre, Ring inner, Ring outer)
{
    for (int segment = 0; segment < SEGMENTS; segment++) {
        for (int corner = 0; corner < 4; corner++) {
            const Ring ring = corner < 2 ? inner : outer;
            const double angle = 2 * G_PI * (segment + (corner == 1 || corner == 2)) / SEGMENTS;
            const double radius = ring.radius * frame->camera.scale;
            const ExCorner vertex = {(float)(centre.x + radius * cos(angle)),
                                     (float)(centre.y + radius * sin(angle)), ring.color};

            g_array_append_val(frame->shapes[EX_LAYER_TOP], vertex);
        }
    }
}

static void add_point(ExFrame *frame, const ExPathMark *mark, guint index, bool is_current)
{
    const ExVector at = ex_tile_get_centre(mark->tile);
    const uint32_t color = is_current ? CURRENT_COLOR : OTHER_COLOR;
    const Ring rings[] = {
        {0, ex_rgba(color, UINT8_MAX)},
        {RADIUS - 1, ex_rgba(ex_color_mix(color, SHADE_COLOR, 20), UINT8_MAX)},
        {RADIUS + 0.5, EX_OPAQUE_WHITE},
        {RIM_RADIUS, ex_rgba(color, 0xb8)},
        {GLOW_RADIUS, ex_rgba(color, 0)},
    };

    if (!ex_camera_shows(&frame->camera, at))
        return;
    for (size_t i = 1; i < G_N_ELEMENTS(rings); i++)
        add_band(frame, ex_camera_to_device(&frame->camera, at), rings[i - 1], rings[i]);

    g_autofree char *number = g_strdup_printf("%u", index + 1);
    ex_frame_add_label(frame,
                       &(ExLabel){number, .at = at, .color = EX_OPAQUE_WHITE, .is_urgent = is_current});
    if (mark->note)
        ex_frame_add_label(frame,
                           &(ExLabel){mark->note, .at = at, .color = EX_OPAQUE_WHITE,
                                      .background = ex_rgba(SHADE_COLOR, 0xd0), .lift = -RIM_RADIUS - 2});
}

static void add_line(ExFrame *frame, const ExPathMark *marks, guint count, bool loops, double width,
                     uint32_t color)
{
    for (guint i = 1; i < count + (loops && count > 2); i++)
        ex_frame_add_line(frame, EX_LAYER_TOP, ex_tile_get_centre(marks[i - 1].tile),
                          ex_tile_get_centre(marks[i % count].tile), width, color);
}

void ex_path_marks_add(ExFrame *frame, const ExPathMark *marks, guint count, guint current, bool loops)
{
    add_line(frame, marks, count, loops, 4, ex_rgba(SHADE_COLOR, 0x50));
    add_line(frame, marks, count, loops, 2, EX_OPAQUE_WHITE);
    for (guint i = 0; i < count; i++) {
        if (i != current)
            add_point(frame, &marks[i], i, false);
    }
    if (current < count)
        add_point(frame, &marks[current], current, true);
}

double ex_path_marks_get_reach(const ExCamera *camera)
{
    return (RIM_RADIUS + 4) / camera->zoom;
}
