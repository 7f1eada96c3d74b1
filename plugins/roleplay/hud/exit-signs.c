#include "roleplay/hud/exit-signs.h"

#include "roleplay/runtime/stepping.h"

enum {
    CHEVRONS = 3,
    INK = 0x20140a,
    COLOR = 0xfff2c8,
    CHART_PIXELS = 5,
};

/* In map pixels. */
#define ARM (0.5 * EX_TILE_PIXELS)
#define PITCH (0.42 * EX_TILE_PIXELS)
#define STROKE (0.14 * EX_TILE_PIXELS)

static ExVector offset(ExVector from, ExPoint heading, double ahead, double aside)
{
    return (ExVector){from.x + heading.x * ahead - heading.y * aside,
                      from.y + heading.y * ahead + heading.x * aside};
}

/* Each arm runs on by half its width, which closes the point. */
static void add_chevron(ExFrame *frame, ExLayer layer, ExVector tip, ExPoint heading, double width,
                        uint32_t color)
{
    const double over = width / 2 / G_SQRT2;

    for (int side = -1; side <= 1; side += 2)
        ex_frame_add_line(frame, layer, offset(tip, heading, over, -side * over),
                          offset(tip, heading, -ARM - over, side * (ARM + over)), width * frame->camera.zoom,
                          color);
}

void ex_roleplay_exit_signs_add(ExFrame *frame, const ExWorld *world)
{
    g_autoptr(GArray) signs = ex_roleplay_list_signs(world);
    const bool is_dark = world->place->weather.dark || world->place->weather.time == EX_TIME_NIGHT;
    const ExLayer layer = is_dark ? EX_LAYER_TOP : EX_LAYER_GROUND;

    for (guint i = 0; i < signs->len; i++) {
        const ExRoleplaySign *sign = &g_array_index(signs, ExRoleplaySign, i);

        for (int j = 0; j < CHEVRONS; j++) {
            const ExVector tip = offset(ex_tile_get_centre(sign->tile), sign->heading, (0.8 - j) * PITCH, 0);

            add_chevron(frame, layer, tip, sign->heading, 1.7 * STROKE, ex_rgba(INK, 0x80));
            add_chevron(frame, layer, tip, sign->heading, STROKE, ex_rgba(COLOR, UINT8_MAX));
        }
    }
}

void ex_roleplay_exit_signs_chart(cairo_t *cr, const ExWorld *world, double pixel)
{
    g_autoptr(GArray) signs = ex_roleplay_list_signs(world);
    const double size = CHART_PIXELS * pixel;

    for (guint i = 0; i < signs->len; i++) {
        const ExRoleplaySign *sign = &g_array_index(signs, ExRoleplaySign, i);
        const ExVector tip = {sign->tile.x + 0.5, sign->tile.y + 0.5};

        cairo_move_to(cr, tip.x, tip.y);
        for (int side = -1; side <= 1; side += 2) {
            const ExVector corner = offset(tip, sign->heading, -1.5 * size, side * size);

            cairo_line_to(cr, corner.x, corner.y);
        }
        cairo_close_path(cr);
    }
    cairo_set_source_rgba(cr, 0, 0, 0, 0.8);
    cairo_set_line_width(cr, 2.5 * pixel);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, (COLOR >> 16) / 255.0, (COLOR >> 8 & 0xff) / 255.0, (COLOR & 0xff) / 255.0);
    cairo_fill(cr);
}
