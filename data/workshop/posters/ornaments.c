#include "ornaments.h"

#define IVORY 0xf6ead0
#define GOLD 0xd2a548
#define MADDER 0x93381f

static void fill_triangle(cairo_t *cr, Vector a, Vector b, Vector c, Rgb colour)
{
    cairo_move_to(cr, a.x, a.y);
    cairo_line_to(cr, b.x, b.y);
    cairo_line_to(cr, c.x, c.y);
    cairo_close_path(cr);
    poster_set_ink(cr, colour, 1);
    cairo_fill_preserve(cr);
    poster_set_ink(cr, INK, 0.85f);
    cairo_stroke(cr);
}

static void draw_ray(cairo_t *cr, float bearing, float length, float width, Rgb dark)
{
    const Vector tip = vector_around(bearing, length, 0);

    fill_triangle(cr, vector_all(0), vector_around(bearing - 45 * DEGREES, width, 0), tip, IVORY);
    fill_triangle(cr, vector_all(0), vector_around(bearing + 45 * DEGREES, width, 0), tip, dark);
}

void draw_compass(cairo_t *cr, float radius)
{
    static const float rings[] = {0.5f, 0.7f, 0.77f};

    cairo_set_line_width(cr, 1.2);
    poster_set_ink(cr, INK, 0.7f);
    for (size_t i = 0; i < G_N_ELEMENTS(rings); i++) {
        cairo_arc(cr, 0, 0, radius * rings[i], 0, FULL_TURN);
        cairo_stroke(cr);
    }
    for (int i = 0; i < 64; i++) {
        const Vector mark = vector_around(i * FULL_TURN / 64, radius, 0);

        cairo_move_to(cr, mark.x * rings[1], mark.y * rings[1]);
        cairo_line_to(cr, mark.x * rings[2], mark.y * rings[2]);
    }
    cairo_stroke(cr);
    for (int i = 0; i < 4; i++)
        draw_ray(cr, (45 + 90 * i) * DEGREES, radius * 0.66f, radius * 0.15f, GOLD);
    /* North, which comes last, is the long red one. */
    for (int i = 0; i < 4; i++)
        draw_ray(cr, 90 * i * DEGREES, i == 3 ? radius * 1.2f : radius, radius * 0.19f,
                 i == 3 ? MADDER : INK);
}

void draw_pyramid(cairo_t *cr, float height)
{
    const Vector top = vector(0, -height, 0);
    const Vector near = vector(height * 0.22f, height * 0.14f, 0);
    const Vector east = vector(height * 0.8f, -height * 0.1f, 0);

    cairo_move_to(cr, near.x, near.y);
    cairo_line_to(cr, height * 1.45f, height * 0.12f);
    cairo_line_to(cr, east.x, east.y);
    poster_set_ink(cr, INK, 0.25f);
    cairo_fill(cr);
    cairo_set_line_width(cr, 1.1);
    fill_triangle(cr, top, vector(-height * 0.8f, 0, 0), near, IVORY);
    fill_triangle(cr, top, near, east, 0xb98a52);
}

void draw_peak(cairo_t *cr, float height)
{
    /* Its western skyline, from the foot to the top; and then the spur and the eastern skyline, downwards. */
    static const Vector west[] = {{-1, 0, 0},         {-0.72f, 0.3f, 0},  {-0.58f, 0.34f, 0},
                                  {-0.42f, 0.66f, 0}, {-0.28f, 0.62f, 0}, {-0.1f, 0.97f, 0},
                                  {0.04f, 1, 0}};
    static const Vector spur[] = {{-0.04f, 0.7f, 0}, {0.14f, 0.5f, 0}, {0, 0.26f, 0}, {0.2f, -0.08f, 0}};
    static const Vector east[] = {
        {0.26f, 0.72f, 0}, {0.42f, 0.68f, 0}, {0.62f, 0.3f, 0}, {1.05f, 0, 0}, {0.2f, -0.08f, 0}};

    cairo_set_line_width(cr, 1.4);
    for (int sunny = 0; sunny < 2; sunny++) {
        const Vector *down = sunny ? spur : east;

        for (size_t i = 0; i < G_N_ELEMENTS(west); i++)
            cairo_line_to(cr, west[i].x * height, -west[i].y * height);
        for (size_t i = 0; i < (sunny ? G_N_ELEMENTS(spur) : G_N_ELEMENTS(east)); i++)
            cairo_line_to(cr, down[i].x * height, -down[i].y * height);
        poster_set_ink(cr, sunny ? 0xe6b484 : 0x86492f, 1);
        cairo_fill_preserve(cr);
        poster_set_ink(cr, INK, 0.85f);
        cairo_stroke(cr);
    }
}

void draw_waves(cairo_t *cr)
{
    cairo_set_line_width(cr, 1.4);
    poster_set_ink(cr, IVORY, 0.5f);
    for (int i = -1; i <= 1; i++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, i * 13, -6, 8, 35 * DEGREES, 145 * DEGREES);
    }
    cairo_stroke(cr);
}

static void stroke_inset(cairo_t *cr, float width, float height, float inset, float thickness, Rgb colour)
{
    cairo_rectangle(cr, inset, inset, width - 2 * inset, height - 2 * inset);
    cairo_set_line_width(cr, thickness);
    poster_set_ink(cr, colour, 1);
    cairo_stroke(cr);
}

void draw_frame(cairo_t *cr, float width, float height)
{
    static const double checks[] = {40, 40};

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    stroke_inset(cr, width, height, 10, 20, 0xd9bd88);
    stroke_inset(cr, width, height, 15, 10, INK);
    stroke_inset(cr, width, height, 15, 6, IVORY);
    cairo_set_dash(cr, checks, G_N_ELEMENTS(checks), 0);
    stroke_inset(cr, width, height, 15, 6, MADDER);
    cairo_set_dash(cr, NULL, 0, 0);
}
