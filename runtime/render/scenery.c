#include "render/scenery.h"

#include "base/hash.h"

#include <math.h>

/* Each picture is drawn in these units, whatever its size. */
enum {
    WIDTH = 1200,
    HEIGHT = 800
};

enum {
    INK = 0x5b3a1c,
    PAPER = 0xecd9a8,
    STAIN = 0xa9773a,
    WATER = 0x5f9fa6,
    LEAF = 0x5d7233
};

static uint32_t mix(uint32_t from, uint32_t to, double share)
{
    uint32_t mixed = 0;

    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (uint32_t)lround((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
                 << shift;
    return mixed;
}

static void set_color(cairo_t *cr, uint32_t color, double alpha)
{
    cairo_set_source_rgba(cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0,
                          alpha);
}

static void add_stop(cairo_pattern_t *gradient, double at, uint32_t color, double alpha)
{
    cairo_pattern_add_color_stop_rgba(gradient, at, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0,
                                      (color & 0xff) / 255.0, alpha);
}

/* Takes @gradient. */
static void fill_with(cairo_t *cr, cairo_pattern_t *gradient)
{
    cairo_set_source(cr, gradient);
    cairo_fill(cr);
    cairo_pattern_destroy(gradient);
}

static void paint_glow(cairo_t *cr, double x, double y, double radius, uint32_t color, double alpha)
{
    cairo_pattern_t *glow = cairo_pattern_create_radial(x, y, 0, x, y, radius);

    add_stop(glow, 0, color, alpha);
    add_stop(glow, 1, color, 0);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    fill_with(cr, glow);
}

static cairo_t *start(int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_surface_destroy(surface);
    cairo_scale(cr, (double)width / WIDTH, (double)height / HEIGHT);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return cr;
}

/* Takes @cr. */
static cairo_surface_t *finish(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));

    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return surface;
}

/* From about -1 to 1, with features some hundreds of units long. */
static double undulate(double along, double phase)
{
    return 0.6 * sin(along / 170 + phase) + 0.3 * sin(along / 71 + 2.3 * phase) +
           0.1 * sin(along / 29 + 5.1 * phase);
}

static void paint_dune(cairo_t *cr, double top, double phase, double roughness, uint32_t crest, uint32_t foot)
{
    cairo_pattern_t *slope = cairo_pattern_create_linear(0, top - 40, 0, top + 160);

    add_stop(slope, 0, crest, 1);
    add_stop(slope, 1, foot, 1);
    cairo_move_to(cr, 0, HEIGHT);
    for (int x = 0; x <= WIDTH; x += 4)
        cairo_line_to(cr, x, top + 44 * undulate(x * roughness, phase));
    cairo_line_to(cr, WIDTH, HEIGHT);
    fill_with(cr, slope);
}

cairo_surface_t *ex_scenery_paint_dusk(const ExTheme *theme, guint32 seed, int width, int height)
{
    enum {
        HORIZON = 470,
        N_STARS = 110,
        N_DUNES = 4
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const uint32_t night = mix(theme->panel, 0x101838, 0.75);
    const uint32_t glow = mix(theme->accent, 0xffd890, 0.5);
    cairo_t *cr = start(width, height);
    cairo_pattern_t *sky = cairo_pattern_create_linear(0, 0, 0, HORIZON);

    add_stop(sky, 0, night, 1);
    add_stop(sky, 0.55, mix(theme->speech, 0x9a4a48, 0.55), 1);
    add_stop(sky, 1, mix(theme->accent, 0xf09a48, 0.6), 1);
    cairo_rectangle(cr, 0, 0, WIDTH, HEIGHT);
    fill_with(cr, sky);
    for (int i = 0; i < N_STARS; i++) {
        const double depth = pow(g_rand_double(random), 1.6);
        const double x = g_rand_double_range(random, 0, WIDTH);

        set_color(cr, 0xffffff, 0.8 * (1 - depth));
        cairo_arc(cr, x, depth * HORIZON * 0.6, g_rand_double_range(random, 0.5, 1.4), 0, 2 * G_PI);
        cairo_fill(cr);
    }
    paint_glow(cr, g_rand_double_range(random, 0.15, 0.85) * WIDTH, HORIZON, 340, glow, 0.9);
    paint_dune(cr, HORIZON, g_rand_double_range(random, 0, 99), 2.4, mix(theme->speech, glow, 0.3),
               mix(theme->speech, glow, 0.55));
    for (int i = 1; i <= N_DUNES; i++) {
        const double nearness = (double)i / N_DUNES;

        paint_dune(cr, HORIZON + 68 * i, g_rand_double_range(random, 0, 99), 0.75 - 0.3 * nearness,
                   mix(theme->accent, theme->panel, 0.1 + 0.55 * nearness),
                   mix(theme->accent, theme->panel, 0.6 + 0.4 * nearness));
    }
    return finish(cr);
}

static void paint_sea(cairo_t *cr, double phase)
{
    for (int ripple = 3; ripple >= 0; ripple--) {
        cairo_move_to(cr, -10, -10);
        for (int y = -10; y <= HEIGHT + 10; y += 5)
            cairo_line_to(cr, 112 - y * 0.07 + 36 * undulate(y * 1.7, phase) - 11 * ripple, y);
        cairo_line_to(cr, -10, HEIGHT + 10);
        set_color(cr, WATER, 0.2);
        cairo_fill_preserve(cr);
        set_color(cr, INK, ripple == 0 ? 0.8 : 0.2);
        cairo_set_line_width(cr, ripple == 0 ? 2.4 : 1.2);
        cairo_stroke(cr);
    }
}

static void draw_peak(cairo_t *cr, double x, double y, double size)
{
    cairo_move_to(cr, x - size, y);
    cairo_curve_to(cr, x - size * 0.5, y - size * 0.3, x - size * 0.3, y - size * 0.8, x, y - size * 1.1);
    cairo_curve_to(cr, x + size * 0.3, y - size * 0.7, x + size * 0.6, y - size * 0.2, x + size, y);
    set_color(cr, mix(PAPER, STAIN, 0.2), 1);
    cairo_fill_preserve(cr);
    set_color(cr, INK, 0.75);
    cairo_stroke(cr);
    cairo_move_to(cr, x, y - size * 1.1);
    cairo_curve_to(cr, x + size * 0.3, y - size * 0.7, x + size * 0.6, y - size * 0.2, x + size, y);
    cairo_line_to(cr, x + size * 0.2, y);
    cairo_line_to(cr, x - size * 0.08, y - size * 0.55);
    set_color(cr, INK, 0.33);
    cairo_fill(cr);
}

static void draw_palm(cairo_t *cr, double x, double y, double size)
{
    set_color(cr, INK, 0.8);
    cairo_move_to(cr, x, y);
    cairo_curve_to(cr, x + 5, y - size * 0.4, x + 5, y - size * 0.7, x + 2, y - size);
    cairo_stroke(cr);
    set_color(cr, LEAF, 0.9);
    for (int frond = 0; frond < 6; frond++) {
        const double across = cos(G_PI * frond / 5) * size * 0.62;
        const double up = sin(G_PI * frond / 5) * size * 0.5;

        cairo_move_to(cr, x + 2, y - size);
        cairo_rel_curve_to(cr, across * 0.3, -up * 0.5 - 8, across * 0.8, -up - 6, across, 7 - up);
        cairo_close_path(cr);
        cairo_fill(cr);
    }
}

static void draw_dune(cairo_t *cr, double x, double y, double size)
{
    set_color(cr, INK, 0.3);
    cairo_move_to(cr, x - size, y);
    cairo_rel_curve_to(cr, size * 0.6, -2, size * 0.8, -size * 0.6, size * 2, 0);
    cairo_stroke(cr);
}

static void draw_compass(cairo_t *cr, double x, double y)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    set_color(cr, INK, 0.6);
    cairo_arc(cr, 0, 0, 36, 0, 2 * G_PI);
    cairo_stroke(cr);
    for (int half = 0; half < 16; half++) {
        cairo_move_to(cr, 0, 0);
        cairo_line_to(cr, 0, half / 2 % 2 ? -32 : -56);
        cairo_line_to(cr, half % 2 ? 7 : -7, -14);
        set_color(cr, INK, half % 2 ? 0.85 : 0.3);
        cairo_fill(cr);
        cairo_rotate(cr, half % 2 ? G_PI_4 : 0);
    }
    cairo_restore(cr);
}

static bool is_clear(const GArray *stations, double x, double y)
{
    for (guint i = 0; i < stations->len; i++) {
        const ExPoint station = g_array_index(stations, ExPoint, i);

        if (hypot((double)station.x * WIDTH / EX_PIN_PARTS - x,
                  (double)station.y * HEIGHT / EX_PIN_PARTS + 30 - y) < 85)
            return false;
    }
    return hypot(WIDTH - 100 - x, 110 - y) > 110;
}

/* From the back to the front. Ranges and groves follow a smooth field, so that they come in clusters. */
static void paint_land(cairo_t *cr, const GArray *stations, GRand *random)
{
    const double phase = g_rand_double_range(random, 0, 99);

    cairo_set_line_width(cr, 2);
    for (int row = 85; row < HEIGHT - 40; row += 27) {
        for (int column = 190; column < WIDTH - 70; column += 42) {
            const double x = column + g_rand_double_range(random, -16, 16);
            const double y = row + g_rand_double_range(random, -9, 9);
            const double height = undulate(x * 1.3 + y * 0.5, phase) + undulate(y * 1.8 - x * 0.4, phase + 2);
            const double luck = g_rand_double(random);

            if (!is_clear(stations, x, y))
                continue;
            if (height > 0.62 && luck < 0.75)
                draw_peak(cr, x, y, 14 + 22 * height * (0.5 + luck / 2));
            else if (height < -0.85 && luck < 0.5)
                draw_palm(cr, x, y, 26 + 20 * luck);
            else if (luck > 0.88)
                draw_dune(cr, x, y, 18);
        }
    }
}

cairo_surface_t *ex_scenery_paint_parchment(const GArray *stations, const char *campaign)
{
    enum {
        N_STAINS = 26,
        N_RINGS = 12
    };
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)ex_hash_text(0, campaign));
    cairo_t *cr = start(WIDTH, HEIGHT);

    set_color(cr, PAPER, 1);
    cairo_paint(cr);
    for (int i = 0; i < N_STAINS; i++) {
        const double x = g_rand_double_range(random, 0, WIDTH);
        const double y = g_rand_double_range(random, 0, HEIGHT);

        paint_glow(cr, x, y, g_rand_double_range(random, 50, 190), i % 3 ? STAIN : 0xfff6dc, 0.17);
    }
    paint_sea(cr, g_rand_double_range(random, 0, 99));
    paint_land(cr, stations, random);
    draw_compass(cr, WIDTH - 100, 100);
    for (int ring = 1; ring <= N_RINGS; ring++) {
        set_color(cr, STAIN, 0.05);
        cairo_set_line_width(cr, ring * ring);
        cairo_rectangle(cr, 0, 0, WIDTH, HEIGHT);
        cairo_stroke(cr);
    }
    set_color(cr, INK, 0.6);
    cairo_set_line_width(cr, 2);
    cairo_rectangle(cr, 16, 16, WIDTH - 32, HEIGHT - 32);
    cairo_stroke(cr);
    return finish(cr);
}
